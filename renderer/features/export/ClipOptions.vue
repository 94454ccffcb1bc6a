<script setup lang="ts">
import { computed } from 'vue';
import { formatEstimate, formatTime } from '#shared/text/units';
import { useClip } from '../../scene/clip-store';
import { usePlayback } from '../../stores/playback';
import { t } from '../../stores/settings';
import type { Span } from '../../stores/visible-range';
import { bitrateOf } from './clips';
import { useExport } from './export-store';
import ExportRow from './ExportRow.vue';

const props = defineProps<{ span: Span }>();
const playback = usePlayback();
const exports = useExport();
const clip = useClip();

const SIZES = [10, 25, 50, 0];
const seconds = computed(() => (props.span[1] - props.span[0]) / playback.speed);
</script>

<template>
  <ExportRow
    :name="t('export.clip')"
    :size="formatEstimate((bitrateOf(exports.clipFormat, seconds) * seconds) / 8)"
    :hint="t('export.clipHint', { speed: playback.speed, length: formatTime(seconds, 0) })"
  >
    <button class="outlined" @click="exports.clip(span, clip.caption)">{{ t('fileType.video') }}</button>
  </ExportRow>
  <div class="choices">
    <input v-model="clip.caption" :placeholder="t('clip.caption')" :aria-label="t('clip.caption')" />
    <select v-model="exports.clipFormat.height" :aria-label="t('clip.height')">
      <option v-for="height in [720, 1080]" :key="height" :value="height">{{ `${height}p` }}</option>
    </select>
    <select v-model="exports.clipFormat.rate" :aria-label="t('clip.rate')">
      <option v-for="rate in [30, 60]" :key="rate" :value="rate">{{ t('clip.fps', { rate }) }}</option>
    </select>
    <select v-model="exports.clipFormat.megabytes" :aria-label="t('clip.size')">
      <option v-for="size in SIZES" :key="size" :value="size">
        {{ size ? t('clip.under', { size }) : t('clip.anySize') }}
      </option>
    </select>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  grid-column: 1 / -1;
  gap: 6px;
}

input {
  flex: 1;
  min-width: 0;
}
</style>
