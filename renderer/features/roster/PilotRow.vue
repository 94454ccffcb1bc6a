<script setup lang="ts">
import { computed } from 'vue';
import { flewAs, shortType, sortieAt, type Pilot } from '#shared/model/replay/pilots';
import { isPresent, lifetime, stateAt } from '#shared/model/replay/pose';
import { shadeOf } from '#shared/model/replay/teams';
import { isFalling } from '#shared/model/replay/track';
import { ink } from '../../common/ink';
import PilotName from '../../common/PilotName.vue';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { t } from '../../stores/settings';
import { useSidePanel } from '../../stores/side-panel';

const props = defineProps<{ pilot: Pilot }>();
const doc = useDocument();
const playback = usePlayback();
const selection = useSelection();

const sortie = computed(() => sortieAt(props.pilot, playback.coarseTime));
const current = computed(() => flewAs(props.pilot, selection.subjectId));

/** Empty while the pilot is in the aircraft and it can fly. */
const absence = computed(() => {
  const span = lifetime(sortie.value);
  if (!span) return '';
  if (isPresent(sortie.value, playback.coarseTime))
    return isFalling(stateAt(sortie.value, playback.coarseTime)) ? t('state.falling') : '';
  const fate = doc.debrief?.sorties[Number(sortie.value.id.slice(1))]?.fate.kind;
  return t(`state.${playback.coarseTime < span[0] ? 'waiting' : fate && fate !== 'survived' ? fate : 'out'}`);
});

function choose(event: MouseEvent): void {
  if (event.shiftKey) return selection.pick(sortie.value.id, event);
  selection.choosePilot(props.pilot);
  const sidePanel = useSidePanel();
  if (sidePanel.tab === 'pilots') sidePanel.open({ kind: 'pilot', pilotKey: props.pilot.key });
}
</script>

<template>
  <button
    class="row"
    :class="{ dim: absence, second: flewAs(pilot, selection.secondId) }"
    :aria-current="current"
    :title="`${pilot.name}, ${sortie.type}`"
    @click="choose"
  >
    <i :style="{ background: ink(shadeOf(doc.replay, pilot).colour) }" />
    <span class="words">
      <PilotName class="name" :name="pilot.name" />
      <span v-if="absence || sortie.name" class="dim detail">{{ absence || shortType(sortie) }}</span>
    </span>
  </button>
</template>

<style scoped>
i {
  flex: none;
  width: 3px;
  height: 14px;
}

.row {
  height: 24px;
}
.second {
  box-shadow: inset 3px 0 var(--accent);
}

/* A type that does not fit beside the name wraps out of sight. For a pilot's absence, the name gives way. */
.words {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 6px;
  min-width: 0;
  height: 20px;
  overflow: hidden;
  line-height: 20px;
}
.row.dim .words {
  flex-wrap: nowrap;
}
.name {
  max-width: 100%;
}
.detail {
  font-size: 11px;
  white-space: nowrap;
}
</style>
