<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue';
import IconButton from '../common/IconButton.vue';
import { SCALE_CHOICES, TRAIL_CHOICES, useDisplay } from './display-store';

const display = useDisplay();

const SWITCHES = {
  labels: 'Labels',
  dataStrip: 'Flight data',
  heightCues: 'Height lines',
  rangeRings: 'SAM and gun ranges',
  clearWeather: 'Clear the weather away',
} as const;
</script>

<template>
  <IconButton :icon="SlidersHorizontal" label="Display" popovertarget="display-menu" />
  <div id="display-menu" popover>
    <label>
      Trails
      <select v-model="display.trailSeconds">
        <option v-for="seconds in TRAIL_CHOICES" :key="seconds" :value="seconds">
          {{ seconds ? `${seconds} s` : 'None' }}
        </option>
      </select>
    </label>
    <label>
      Model scale
      <select v-model="display.modelScale">
        <option v-for="times in SCALE_CHOICES" :key="times" :value="times">
          {{ times ? `${times}×` : 'Automatic' }}
        </option>
      </select>
    </label>
    <label v-for="(name, key) in SWITCHES" :key="key"
      >{{ name }} <input v-model="display[key]" type="checkbox"
    /></label>
  </div>
</template>
