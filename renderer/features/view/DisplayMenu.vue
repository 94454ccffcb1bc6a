<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue';
import { QUALITY_CHOICES, SCALE_CHOICES, TRAIL_CHOICES } from '#shared/ipc/display';
import IconButton from '../../common/IconButton.vue';
import { useDisplay } from '../../scene/display-store';
import { t } from '../../stores/settings';

const display = useDisplay();

const SWITCHES = [
  'labels',
  'dataStrip',
  'controls',
  'heightCues',
  'glidePath',
  'rangeRings',
  'clearWeather',
  'clean',
] as const;
</script>

<template>
  <IconButton :icon="SlidersHorizontal" :label="t('display.menu')" popovertarget="display-menu" />
  <div id="display-menu" popover>
    <label>
      {{ t('display.trails') }}
      <select v-model="display.trailSeconds">
        <option v-for="seconds in TRAIL_CHOICES" :key="seconds" :value="seconds">
          {{ seconds ? t('display.seconds', { seconds }) : t('display.noTrails') }}
        </option>
      </select>
    </label>
    <label>
      {{ t('display.scale') }}
      <select v-model="display.modelScale">
        <option v-for="times in SCALE_CHOICES" :key="times" :value="times">
          {{ times ? `${times}×` : t('display.automatic') }}
        </option>
      </select>
    </label>
    <label :title="t('display.qualityHint')">
      {{ t('display.quality') }}
      <select v-model="display.quality">
        <option v-for="quality in QUALITY_CHOICES" :key="quality" :value="quality">
          {{ t(`display.${quality}`) }}
        </option>
      </select>
    </label>
    <label v-for="key in SWITCHES" :key="key"
      >{{ t(`display.${key}`) }} <input v-model="display[key]" type="checkbox"
    /></label>
  </div>
</template>
