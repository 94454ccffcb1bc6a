<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { CSV_TABLES, type CsvTable } from '#shared/formats/exports/subject';
import type { ExportRequest } from '#shared/ipc';
import { formatTime } from '#shared/units';
import ModalSheet from '../common/ModalSheet.vue';
import { useClock, type Span } from '../stores/clock';
import RangePicker from './RangePicker.vue';
import { useExport } from './export-store';

const [clock, exports] = [useClock(), useExport()];
const table = ref<CsvTable>('events');
/** A report is mostly wanted of everything, and a clip of a part. */
const [range, part] = [shallowRef<Span>(clock.whole), shallowRef<Span>(clock.whole)];
const busy = computed(() => exports.progress !== null);

const save = (format: ExportRequest['format'], [from, to] = range.value): Promise<void> =>
  exports.file({ format, table: table.value, from, to });

watch(
  () => exports.isOpen,
  (open) => {
    if (open) clock.play(0);
    exports.saved = null;
  },
);
</script>

<template>
  <ModalSheet v-model="exports.isOpen" title="Export" :busy="busy" class="sheet">
    <fieldset :disabled="busy">
      <RangePicker v-model="range" label="The debrief" />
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
      <RangePicker v-model="part" label="A part" prefers-part />
      <p><b>Trimmed replay</b><small>That part as a replay of its own</small></p>
      <div><button class="outlined" @click="save('yfs', part)">YFS</button></div>
      <p>
        <b>Clip</b
        ><small
          >This camera at {{ clock.speed }}×: {{ formatTime((part[1] - part[0]) / clock.speed, 0) }} of video</small
        >
      </p>
      <div><button class="outlined" @click="exports.clip(part)">Video</button></div>
      <p><b>Picture</b><small>The 3D view as it is now</small></p>
      <div><button class="outlined" @click="exports.png()">PNG</button></div>
    </fieldset>
    <footer role="status">
      <template v-if="busy">
        <progress :value="exports.progress ?? 0" aria-label="Progress" />
        <button class="outlined" @click="exports.cancel()">Cancel</button>
      </template>
      <span v-else-if="exports.saved" class="clipped">Saved {{ exports.saved }}</span>
      <small v-else-if="!clock.loop">To choose a part, Shift+drag on the timeline first.</small>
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
  gap: 8px;
  padding: 8px 0 0;
  border: 0;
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
