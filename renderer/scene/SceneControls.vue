<script setup lang="ts">
import { Crosshair } from '@lucide/vue';
import { computed } from 'vue';
import { displayName } from '#shared/replay/pilots';
import { isPresent, lifetime } from '#shared/replay/pose';
import { weatherAt } from '#shared/replay/weather';
import { formatIn, formatTime, formatWind, UNITS } from '#shared/units';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useSettings } from '../stores/settings';
import { useCamera } from './camera-store';
import { CAMERA_NAMES } from './cameras';
import { useDisplay } from './display-store';
import DisplayMenu from './DisplayMenu.vue';

const clock = useClock();
const camera = useCamera();
const display = useDisplay();
const replays = useReplay();
const settings = useSettings();

const conditions = computed(() => {
  const { wind, visibility } = weatherAt(replays.weather, clock.coarseTime);
  return `Wind ${formatWind(wind, settings.units)} · Visibility ${formatIn(visibility, UNITS[settings.units].distance)}`;
});

/** Why the camera is looking at empty air. */
const absence = computed(() => {
  const { subject } = camera;
  if (!subject || isPresent(subject, clock.time)) {
    return camera.rig.mode === 'padlock' && !camera.second ? 'Shift+click another object to padlock it' : '';
  }
  const span = lifetime(subject);
  const name = displayName(subject);
  if (!span) return `${name} starts at ${subject.startName ?? 'a place'}, which only the game's map can locate`;
  return clock.time < span[0]
    ? `${name} starts at ${formatTime(span[0], 0)}`
    : `${name}'s sortie ended at ${formatTime(span[1], 0)}`;
});
</script>

<template>
  <div class="controls">
    <div class="plate" role="group" aria-label="Camera">
      <button
        v-for="(name, mode) in CAMERA_NAMES"
        :key="mode"
        :aria-pressed="camera.rig.mode === mode"
        @click="camera.setMode(mode)"
      >
        {{ name }}
      </button>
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
  <p v-if="replays.name" class="plate conditions" aria-label="Weather now">
    {{ conditions }}<span v-if="display.clearWeather" class="warning">&nbsp;· shown clear</span>
  </p>
  <p v-if="absence" class="plate absence">{{ absence }}</p>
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
p {
  position: absolute;
  padding: 4px 9px;
  pointer-events: none;
}
.conditions {
  left: 8px;
  bottom: 8px;
}
.absence {
  top: 52px;
  left: 50%;
  translate: -50%;
}
</style>
