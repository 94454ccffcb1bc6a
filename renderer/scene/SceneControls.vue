<script setup lang="ts">
import { Crosshair, Tag } from '@lucide/vue';
import { computed } from 'vue';
import { displayName } from '#shared/replay/pilots';
import { isPresent, lifetime } from '#shared/replay/pose';
import { weatherAt } from '#shared/replay/weather';
import { formatIn, formatTime, formatWind, UNITS } from '#shared/units';
import IconButton from '../common/IconButton.vue';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useSettings } from '../stores/settings';
import { TRAIL_CHOICES, useCamera } from './camera-store';
import { CAMERA_NAMES } from './cameras';

const clock = useClock();
const camera = useCamera();
const replays = useReplay();
const settings = useSettings();

const conditions = computed(() => {
  const { wind, visibility } = weatherAt(replays.weather, clock.coarseTime);
  return `Wind ${formatWind(wind, settings.units)} · Visibility ${formatIn(visibility, UNITS[settings.units].distance)}`;
});

/** Why the camera is looking at empty air. */
const absence = computed(() => {
  const { subject } = camera;
  if (!subject || isPresent(subject, clock.time)) return '';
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
      <select v-model="camera.trailSeconds" aria-label="Trails">
        <option v-for="seconds in TRAIL_CHOICES" :key="seconds" :value="seconds">
          {{ seconds ? `Trails ${seconds} s` : 'No trails' }}
        </option>
      </select>
      <IconButton
        :icon="Tag"
        label="Labels"
        :aria-pressed="camera.showLabels"
        @click="camera.showLabels = !camera.showLabels"
      />
    </div>
  </div>
  <p v-if="replays.name" class="plate conditions" aria-label="Weather now">{{ conditions }}</p>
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
