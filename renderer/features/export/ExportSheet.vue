<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { exportSizes } from '#shared/exports/sizes';
import { CSV_TABLES, type CsvTable } from '#shared/exports/subject';
import type { ExportRequest } from '#shared/ipc/exports';
import { formatEstimate } from '#shared/text/units';
import ModalSheet from '../../common/ModalSheet.vue';
import { useClip } from '../../scene/clip-store';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';
import { t } from '../../stores/settings';
import { useShell } from '../../stores/shell';
import { useVisibleRange, type Span } from '../../stores/visible-range';
import ClipOptions from './ClipOptions.vue';
import { useExport, type VisitAgenda } from './export-store';
import ExportRow from './ExportRow.vue';
import RangePicker from './RangePicker.vue';

const props = defineProps<{ visitAgenda: VisitAgenda }>();
const doc = useDocument();
const playback = usePlayback();
const range = useVisibleRange();
const exports = useExport();
const shell = useShell();

/** "Clip this" opens it with the clip alone. */
const isClipOnly = computed(() => shell.sheet === 'clip');
const isOpen = computed({
  get: () => shell.sheet === 'export' || isClipOnly.value,
  set: (open) => !open && isOpen.value && (shell.sheet = null),
});
const table = ref<CsvTable>('events');
/** A report is mostly wanted of everything, and a clip of a part. */
const debriefRange = shallowRef<Span>(range.whole);
const part = shallowRef<Span>(range.whole);
const busy = computed(() => exports.progress !== null);

const sizesOf = (span: Span): ReturnType<typeof exportSizes> =>
  exportSizes(doc.merged, doc.match, doc.debrief, ...span, doc.map !== null);
const sizes = computed(() => sizesOf(debriefRange.value));

const save = (format: ExportRequest['format'], [from, to] = debriefRange.value): Promise<void> =>
  exports.file({ format, table: table.value, from, to }, props.visitAgenda);

watch(isOpen, (open) => {
  if (open) playback.play(0);
  else useClip().caption = '';
  exports.$patch({ saved: null, isCopied: false });
});
</script>

<template>
  <ModalSheet v-model="isOpen" :title="t(isClipOnly ? 'clip.this' : 'export')" :busy="busy" class="sheet">
    <fieldset :disabled="busy">
      <template v-if="!isClipOnly">
        <RangePicker v-model="debriefRange" :label="t('export.debrief')" />
        <ExportRow
          :name="t('export.report')"
          :size="formatEstimate(exports.page.withPlayer ? sizes.page : sizes.text)"
          :hint="t('export.reportHint')"
        >
          <button class="primary" @click="save('html')">HTML</button>
        </ExportRow>
        <div class="choices">
          <label
            v-for="choice in ['withPlayer', 'withChat', 'withAddOns'] as const"
            :key="choice"
            :title="t(`export.${choice}Hint`)"
          >
            <input v-model="exports.page[choice]" type="checkbox" /> {{ t(`export.${choice}`) }}
          </label>
        </div>
        <ExportRow :name="t('fileType.zip')" :size="formatEstimate(sizes.pack)" :hint="t('export.packHint')">
          <button class="outlined" @click="save('zip')">ZIP</button>
        </ExportRow>
        <ExportRow
          name="Tacview"
          :size="`${formatEstimate(sizes['zip.acmi'])}, ${formatEstimate(sizes['txt.acmi'])}`"
          :hint="t('export.tacviewHint')"
        >
          <button class="outlined" @click="save('zip.acmi')">{{ t('export.zipped') }}</button>
          <button class="outlined" @click="save('txt.acmi')">{{ t('export.plain') }}</button>
        </ExportRow>
        <ExportRow :name="t('fileType.csv')" :size="formatEstimate(sizes.tables[table])" :hint="t('export.tableHint')">
          <select v-model="table" :aria-label="t('fileType.csv')">
            <option v-for="name in CSV_TABLES" :key="name" :value="name">{{ t(`csv.${name}`) }}</option>
          </select>
          <button class="outlined" @click="save('csv')">CSV</button>
        </ExportRow>
      </template>
      <RangePicker v-model="part" :label="t('export.part')" prefers-part />
      <ClipOptions :span="part" />
      <template v-if="!isClipOnly">
        <ExportRow :name="t('fileType.yfs')" :size="formatEstimate(sizesOf(part).yfs)" :hint="t('export.trimmedHint')">
          <button class="outlined" @click="save('yfs', part)">YFS</button>
        </ExportRow>
        <ExportRow :name="t('fileType.picture')" :hint="t('export.pictureHint')">
          <button class="outlined" @click="exports.png()">PNG</button>
        </ExportRow>
        <ExportRow :name="t('copy.heading')" :hint="t('copy.hint')">
          <button
            v-for="what in ['summary', 'scoreboard', 'view'] as const"
            :key="what"
            class="outlined"
            :disabled="!doc.debrief"
            @click="exports.copy(what)"
          >
            {{ t(`copy.${what}`) }}
          </button>
        </ExportRow>
      </template>
    </fieldset>
    <footer role="status">
      <template v-if="busy">
        <progress :value="exports.progress ?? 0" :aria-label="t('progress')" />
        <button class="outlined" @click="exports.cancel()">{{ t('cancel') }}</button>
      </template>
      <span v-else-if="exports.saved" class="clipped">{{ t('export.saved', { file: exports.saved }) }}</span>
      <span v-else-if="exports.isCopied">{{ t('copy.done') }}</span>
      <small v-else-if="!playback.loop" class="dim">{{ t('export.partHint') }}</small>
    </footer>
  </ModalSheet>
</template>

<style scoped>
.sheet {
  width: 640px;
}

fieldset {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: 6px 10px;
  padding: 4px 0 0;
  border: 0;
}

.choices,
.choices label,
footer {
  display: flex;
  align-items: center;
  gap: 6px;
}

.choices {
  grid-column: 1 / -1;
  gap: 16px;
}

footer {
  justify-content: end;
  height: 26px;
  margin-top: 6px;
  color: var(--accent);
}

progress {
  flex: 1;
}
</style>
