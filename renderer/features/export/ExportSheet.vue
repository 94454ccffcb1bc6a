<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { CSV_TABLES, type CsvTable } from '#shared/exports/subject';
import type { ExportRequest } from '#shared/ipc/exports';
import { formatTime } from '#shared/text/units';
import ModalSheet from '../../common/ModalSheet.vue';
import { usePlayback } from '../../stores/playback';
import { t } from '../../stores/settings';
import { useSheet } from '../../stores/shell';
import { useVisibleRange, type Span } from '../../stores/visible-range';
import { useExport } from './export-store';
import RangePicker from './RangePicker.vue';

const playback = usePlayback();
const range = useVisibleRange();
const exports = useExport();
const isOpen = useSheet('export');
const table = ref<CsvTable>('events');
/** A report is mostly wanted of everything, and a clip of a part. */
const debriefRange = shallowRef<Span>(range.whole);
const part = shallowRef<Span>(range.whole);
const busy = computed(() => exports.progress !== null);

const save = (format: ExportRequest['format'], [from, to] = debriefRange.value): Promise<void> =>
  exports.file({ format, table: table.value, from, to });

watch(isOpen, (open) => {
  if (open) playback.play(0);
  exports.saved = null;
});
</script>

<template>
  <ModalSheet v-model="isOpen" :title="t('export')" :busy="busy" class="sheet">
    <fieldset :disabled="busy">
      <RangePicker v-model="debriefRange" :label="t('export.debrief')" />
      <p>
        <b>{{ t('export.report') }}</b><small>{{ t('export.reportHint') }}</small>
      </p>
      <div><button class="outlined" @click="save('html')">HTML</button></div>
      <p>
        <b>Tacview</b><small>{{ t('export.tacviewHint') }}</small>
      </p>
      <div>
        <button class="outlined" @click="save('zip.acmi')">{{ t('export.zipped') }}</button><button
          class="outlined"
          @click="save('txt.acmi')"
        >
          {{ t('export.plain') }}
        </button>
      </div>
      <p>
        <b>{{ t('fileType.csv') }}</b><small>{{ t('export.tableHint') }}</small>
      </p>
      <div>
        <select v-model="table" :aria-label="t('fileType.csv')">
          <option v-for="name in CSV_TABLES" :key="name" :value="name">{{ t(`csv.${name}`) }}</option>
        </select>
        <button class="outlined" @click="save('csv')">CSV</button>
      </div>
      <RangePicker v-model="part" :label="t('export.part')" prefers-part />
      <p>
        <b>{{ t('fileType.yfs') }}</b><small>{{ t('export.trimmedHint') }}</small>
      </p>
      <div><button class="outlined" @click="save('yfs', part)">YFS</button></div>
      <p>
        <b>{{ t('export.clip') }}</b><small>{{
          t('export.clipHint', { speed: playback.speed, length: formatTime((part[1] - part[0]) / playback.speed, 0) })
        }}</small>
      </p>
      <div>
        <button class="outlined" @click="exports.clip(part)">{{ t('fileType.video') }}</button>
      </div>
      <p>
        <b>{{ t('fileType.picture') }}</b><small>{{ t('export.pictureHint') }}</small>
      </p>
      <div><button class="outlined" @click="exports.png()">PNG</button></div>
    </fieldset>
    <footer role="status">
      <template v-if="busy">
        <progress :value="exports.progress ?? 0" :aria-label="t('progress')" />
        <button class="outlined" @click="exports.cancel()">{{ t('cancel') }}</button>
      </template>
      <span v-else-if="exports.saved" class="clipped">{{ t('export.saved', { file: exports.saved }) }}</span>
      <small v-else-if="!playback.loop">{{ t('export.partHint') }}</small>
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
