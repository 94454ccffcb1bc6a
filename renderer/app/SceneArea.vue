<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { useExport } from '../features/export/export-store';
import DataStrip from '../features/flight/DataStrip.vue';
import { usePlacing } from '../features/library/placing';
import PlacingBar from '../features/library/PlacingBar.vue';
import NoteBanner from '../features/notes/NoteBanner.vue';
import { useNotes } from '../features/notes/notes-store';
import { drawStroke } from '../features/notes/pen';
import PerspectiveBanner from '../features/sources/PerspectiveBanner.vue';
import ReviewBanner from '../features/view/ReviewBanner.vue';
import SceneControls from '../features/view/SceneControls.vue';
import { useDisplay } from '../scene/display-store';
import { useReview } from '../scene/review-store';
import { currentView } from '../stores/define';
import { usePlacements } from '../stores/placements';
import { t } from '../stores/settings';
import { useShell } from '../stores/shell';

// Babylon is most of the page's code, and the graphics are slow to start; the panels are shown without waiting for them.
const SceneView = defineAsyncComponent(async () => {
  const [view] = await Promise.all([import('../features/view/SceneView.vue'), nextPaint()]);
  return view;
});
const nextPaint = (): Promise<unknown> => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

const shell = useShell();
const exports = useExport();
const notes = computed(useNotes);
const placements = computed(usePlacements);

function intercept(event: PointerEvent): boolean {
  if (!notes.value.drawing) return usePlacing().press(event);
  drawStroke(event);
  return true;
}
</script>

<template>
  <div :class="{ presenting: notes.presenting }">
    <SceneView
      :strokes="notes.strokes"
      :is-paused="exports.progress !== null"
      :has-tool="notes.drawing || placements.tool !== null"
      :shows-aim="placements.tool !== null && shell.byKeyboard"
      :intercept
    />
    <button v-if="useDisplay().clean" class="plate unclean" @click="useDisplay().clean = false">
      {{ t('display.leaveClean') }}
    </button>
    <SceneControls v-else :key="currentView.id">
      <template #readings><DataStrip /></template>
      <template #banners>
        <NoteBanner v-if="notes.drawing || notes.presenting" />
        <PlacingBar v-else-if="placements.tool" />
        <PerspectiveBanner />
        <ReviewBanner v-if="useReview().loss || useReview().highlight" />
      </template>
    </SceneControls>
  </div>
</template>

<style scoped>
/* Out of the picture until it is looked for. */
.unclean {
  position: absolute;
  inset: 8px 8px auto auto;
  padding: 0 8px;
  opacity: 0;
}

:hover > .unclean,
.unclean:focus-visible {
  opacity: 1;
}
</style>
