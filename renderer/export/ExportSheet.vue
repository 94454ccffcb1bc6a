<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { CSV_TABLES, type CsvTable } from '#shared/formats/exports/subject';
import type { ExportRequest } from '#shared/ipc';
import { formatTime } from '#shared/units';
import ModalSheet from '../common/ModalSheet.vue';
import { useClock, type Span } from '../stores/clock';
import { useExport } from './export-store';

const [clock, exports] = [useClock(), useExport()];
const chosenRange = ref('');
const table = ref<CsvTable>('events');

const ranges = computed((): Record<string, Span> => {
  const { loop, visible, whole } = clock;
  const isZoomed = visible[1] - visible[0] < whole[1] - whole[0];
  return {
    ...(loop && { 'The loop': loop }),
    'The whole replay': whole,
    ...(isZoomed && { 'What the timeline shows': visible }),
  };
});
const span = computed(() => ranges.value[chosenRange.value] ?? clock.whole);
const busy = computed(() => exports.progress !== null);

const save = (format: ExportRequest['format']): Promise<void> =>
  exports.file({ format, table: table.value, from: span.value[0], to: span.value[1] });

watch(
  () => exports.isOpen,
  (open) => {
    if (open) clock.play(0);
    [chosenRange.value] = Object.keys(ranges.value);
    exports.saved = null;
  },
);
</script>

<template>
  <ModalSheet v-model="exports.isOpen" title="Export" :busy="busy" class="sheet">
    <fieldset :disabled="busy">
      <label>
        Range
        <select v-model="chosenRange">
          <option v-for="([from, to], name) in ranges" :key="name" :value="name">
            {{ name }}, {{ formatTime(from, 0) }} to {{ formatTime(to, 0) }}
          </option>
        </select>
      </label>
      <p><b>Report</b><small>One web page that works offline</small></p>
      <div><button class="outlined" @click="save('html')">HTML</button></div>
      <p><b>Tacview</b><small>With weapons and events</small></p>
      <div>
        <button class="outlined" @click="save('zip.acmi')">Zipped ACMI</button
        ><button class="outlined" @click="save('txt.acmi')">Plain ACMI</button>
      </div>
      <p><b>Table</b><small>For a spreadsheet, in SI units</small></p>
      <div>
        <select v-model="table" aria-label="Table">
          <option v-for="name in CSV_TABLES" :key="name">{{ name }}</option>
        </select>
        <button class="outlined" @click="save('csv')">CSV</button>
      </div>
      <p><b>Trimmed replay</b><small>The range as a replay of its own</small></p>
      <div><button class="outlined" @click="save('yfs')">YFS</button></div>
      <p><b>Picture</b><small>The 3D view as it is now</small></p>
      <div><button class="outlined" @click="exports.png()">PNG</button></div>
      <p>
        <b>Clip</b
        ><small
          >This camera at {{ clock.speed }}×: {{ formatTime((span[1] - span[0]) / clock.speed, 0) }} of video</small
        >
      </p>
      <div><button class="outlined" @click="exports.clip(span)">Video</button></div>
    </fieldset>
    <footer role="status">
      <template v-if="busy">
        <progress :value="exports.progress ?? 0" aria-label="Progress" />
        <button class="outlined" @click="exports.cancel()">Cancel</button>
      </template>
      <span v-else-if="exports.saved" class="clipped">Saved {{ exports.saved }}</span>
    </footer>
  </ModalSheet>
</template>

<style scoped>
.sheet {
  width: 500px;
}
fieldset {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: 10px;
  padding: 8px 0 0;
  border: 0;
}
label {
  grid-column: 1 / -1;
}
label select {
  margin-left: 8px;
}
small {
  display: block;
  color: var(--dim);
}
fieldset div,
footer {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: 6px;
}
footer {
  height: 26px;
  margin-top: 10px;
  color: var(--accent);
}
progress {
  flex: 1;
}
</style>
