<script setup lang="ts">
import { Crosshair } from '@lucide/vue';
import { computed } from 'vue';
import { displayName, flewAs, sortieAt } from '#shared/replay/pilots';
import { isPresent, lifetime } from '#shared/replay/pose';
import { weatherAt } from '#shared/replay/weather';
import { formatIn, formatTime, formatWind, UNITS } from '#shared/units';
import { useReview } from '../debrief/review-store';
import ReviewBanner from '../debrief/ReviewBanner.vue';
import { usePlacements } from '../library/placements-store';
import PlacingBar from '../library/PlacingBar.vue';
import NoteBanner from '../notes/NoteBanner.vue';
import { useNotes } from '../notes/notes-store';
import PerspectiveBanner from '../sources/PerspectiveBanner.vue';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useSettings } from '../stores/settings';
import { needsSecond, useCamera } from './camera-store';
import { CAMERA_NAMES, type CameraMode } from './cameras';
import DataStrip from './DataStrip.vue';
import { useDisplay } from './display-store';
import DisplayMenu from './DisplayMenu.vue';

const clock = useClock();
const camera = useCamera();
const display = useDisplay();
const notes = useNotes();
const placements = usePlacements();
const review = useReview();
const replays = useReplay();
const settings = useSettings();

const AT_HAND: CameraMode[] = ['orbit', 'chase', 'cockpit', 'both', 'top'];
const OTHERS = (Object.keys(CAMERA_NAMES) as CameraMode[]).filter((mode) => !AT_HAND.includes(mode));
const otherMode = computed({
  get: () => (OTHERS.includes(camera.rig.mode) ? camera.rig.mode : ''),
  set: (mode) => mode && camera.setMode(mode),
});

const conditions = computed(() => {
  const { wind, visibility } = weatherAt(replays.weather, clock.coarseTime);
  return `Wind ${formatWind(wind, settings.units)} · Visibility ${formatIn(visibility, UNITS[settings.units].distance)}`;
});

/** Why the camera is looking at empty air. */
const absence = computed(() => {
  const { subject } = camera;
  if (!subject || isPresent(subject, clock.time)) {
    return needsSecond(camera.rig.mode) && !camera.second ? 'Shift+click a second object' : '';
  }
  const span = lifetime(subject);
  const name = displayName(subject);
  if (!span)
    return subject.startName
      ? `${name} starts at ${subject.startName}, which only the game's map can locate`
      : `This file does not place ${name}`;
  return clock.time < span[0]
    ? `${name} starts at ${formatTime(span[0], 0)}`
    : `${name}'s sortie ended at ${formatTime(span[1], 0)}`;
});

/** Another sortie of the subject's pilot, while the subject itself is not there. */
const flyingNow = computed(() => {
  const pilot = replays.pilots.find((one) => flewAs(one, clock.subjectId));
  const sortie = pilot && sortieAt(pilot, clock.coarseTime);
  return sortie && sortie !== camera.subject && isPresent(sortie, clock.coarseTime) ? sortie : null;
});
</script>

<template>
  <div class="controls">
    <div class="plate" role="group" aria-label="Camera">
      <button
        v-for="mode in AT_HAND"
        :key="mode"
        :aria-pressed="camera.rig.mode === mode"
        @click="camera.setMode(mode)"
      >
        {{ CAMERA_NAMES[mode] }}
      </button>
      <select v-model="otherMode" aria-label="More cameras" :class="{ chosen: otherMode }">
        <option value="" disabled hidden>More</option>
        <option v-for="mode in OTHERS" :key="mode" :value="mode">{{ CAMERA_NAMES[mode] }}</option>
      </select>
    </div>
    <div class="plate">
      <button
        v-if="replays.replay.recorder"
        title="Follow whatever the recording pilot flies (F)"
        :aria-pressed="!clock.selection && !camera.spot"
        @click="clock.select(null)"
      >
        <Crosshair :size="14" /> Follow recorder
      </button>
      <DisplayMenu />
    </div>
  </div>
  <div class="readings">
    <DataStrip v-if="display.dataStrip" />
    <p class="plate" aria-label="Weather now">
      {{ conditions }}<span v-if="display.clearWeather" class="warning">&nbsp;· shown clear</span>
    </p>
  </div>
  <div class="notices">
    <NoteBanner v-if="notes.drawing || notes.presenting" />
    <PlacingBar v-else-if="placements.tool" />
    <PerspectiveBanner />
    <ReviewBanner v-if="review.loss" />
    <p v-else-if="absence" class="plate">
      {{ absence }}
      <button v-if="flyingNow" class="warning" @click="clock.select(flyingNow.id)">Go to their sortie now</button>
    </p>
  </div>
</template>

<style scoped>
.controls {
  position: absolute;
  inset: 8px 8px auto;
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 6px;
  pointer-events: none;
}
.controls button {
  padding: 0 7px;
}
.controls > * {
  pointer-events: auto;
}
.chosen {
  background: var(--chosen);
}
p {
  padding: 3px 9px;
  font-size: 12px;
}
p button {
  height: 20px;
}

.readings {
  position: absolute;
  inset: auto 70px 8px 8px;
  display: grid;
  justify-items: start;
  gap: 4px;
  overflow: hidden;
  pointer-events: none;
}
.notices {
  display: grid;
  justify-items: center;
  gap: 4px;
  position: absolute;
  top: 46px;
  left: 50%;
  width: max-content;
  max-width: 96%;
  translate: -50%;
}
</style>
