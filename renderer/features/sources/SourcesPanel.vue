<script setup lang="ts">
import { FilePlus } from '@lucide/vue';
import { computed } from 'vue';
import { roundTo } from '#shared/geometry/scalar';
import type { Source } from '#shared/merge/match';
import { fileName } from '#shared/model/file-names';
import { windSpeed } from '#shared/model/replay/weather';
import { nameOf, sourceName } from '#shared/text/names';
import { describeClock } from '#shared/text/sources';
import { formatTime } from '#shared/text/units';
import { fieldOf } from '../../common/field';
import { boxOf } from '../../common/time-axis';
import { useHost } from '../../host/host';
import { useReview } from '../../scene/review-store';
import { useDocument, type Perspective } from '../../stores/document';
import { useLoading } from '../../stores/loading';
import { useNoteEdits } from '../../stores/note-edits';
import { t, useSettings } from '../../stores/settings';
import { useVisibleRange } from '../../stores/visible-range';

const doc = useDocument();
const settings = useSettings();
const range = useVisibleRange();
const entries = useNoteEdits();
const host = useHost();

const WAYS: Perspective['as'][] = ['view', 'ghosts'];

const sources = computed(() =>
  doc.match.sources.map((source, place) => ({ ...source, place })).sort((a, b) => a.offset - b.offset),
);

const merged = computed(() => sources.value.filter(({ copyOf }) => copyOf === null).length);
const lacksWind = computed(
  () =>
    doc.merged.online &&
    !sources.value.some(({ recorder }) => recorder === null) &&
    !windSpeed(doc.merged.weather.wind),
);

const pilotsFrom = ({ gives }: Source): string =>
  [...new Set(gives.map((id) => nameOf(doc.merged, id, settings.locale)))].join(', ');

const isOn = (source: number, how: Perspective['as']): boolean =>
  doc.perspective?.source === source && doc.perspective.as === how;

function correct({ fingerprint, measuredOffset }: Source, offset: number): void {
  const seconds = roundTo(offset - measuredOffset, 3);
  if (Number.isFinite(seconds))
    entries.edit(`offset ${fingerprint}`, seconds ? { kind: 'correction', fingerprint, seconds } : null);
}
</script>

<template>
  <article>
    <p v-if="sources.length < 2" class="dim">
      {{ t('sources.single') }}
    </p>
    <p v-else class="dim">
      {{ t('sources.merged', { count: sources.length }) }}
    </p>
    <p v-if="lacksWind" class="dim">{{ t('sources.noWind') }}</p>
    <button v-if="host.files" class="outlined" @click="host.files?.chooseFiles(true)">
      <FilePlus :size="14" /> {{ t('sources.add') }}
    </button>
    <section v-for="source in sources.length > 1 ? sources : []" :key="source.file" :aria-label="fileName(source.file)">
      <p class="clipped" :title="source.file">
        <b>{{ source.recorder === null ? t('sources.server') : sourceName(source, settings.locale) }}</b>
        <span class="dim">&nbsp;· {{ fileName(source.file) }}</span>
      </p>
      <div class="cover" :title="t('span', { from: formatTime(source.start, 0), to: formatTime(source.end, 0) })">
        <i :style="boxOf([source.start, source.end], range.whole)" />
      </div>
      <small class="dim">
        <template v-if="source.copyOf === null">
          {{ t('sources.gives', { count: source.gives.length, pilots: pilotsFrom(source), seen: source.sees }) }}
          <template v-if="source.delay !== null">{{
            t('sources.lag', { ms: Math.round(source.delay * 1000) })
          }}</template>
        </template>
        {{ describeClock(doc.match, source, settings.locale) }}
      </small>
      <div v-if="host.document && source.copyOf === null && merged > 1" class="line">
        <label :title="t('sources.offsetHint')">
          {{ t('sources.offset') }}
          <input
            type="number"
            step="0.05"
            :value="roundTo(source.offset, 2)"
            @change="correct(source, fieldOf($event).valueAsNumber)"
          />
        </label>
        <button
          v-if="Math.abs(source.offset - source.measuredOffset) > 1e-4"
          class="warning"
          @click="correct(source, source.measuredOffset)"
        >
          {{ t('sources.reset', { offset: source.measuredOffset.toFixed(2) }) }}
        </button>
      </div>
      <div v-if="host.document && source.copyOf === null && merged > 1" class="line">
        <button
          v-for="how in WAYS"
          :key="how"
          :title="t(`perspective.${how}Hint`)"
          class="outlined"
          :disabled="useLoading().pending !== null"
          :aria-pressed="isOn(source.place, how)"
          @click="doc.lookFrom(isOn(source.place, how) ? null : { source: source.place, as: how })"
        >
          {{ t(`perspective.${how}`) }}
        </button>
      </div>
    </section>
    <h3 v-if="doc.match.leftOut.length">{{ t('sources.leftOut') }}</h3>
    <p v-for="{ file, reason, isOtherMatch } in doc.match.leftOut" :key="file">
      <span class="warning">{{ fileName(file) }}:</span> {{ t(reason) }}
      <button v-if="isOtherMatch && useHost().compare" class="outlined" @click="useReview().compareWith(file)">
        {{ t('compare.offer') }}
      </button>
    </p>
  </article>
</template>

<style scoped>
article > button {
  margin-top: 4px;
}
section {
  margin-top: 10px;
  padding-top: 8px;
  border-top: 1px solid var(--line);
}
.cover {
  position: relative;
  height: 6px;
  margin: 4px 0;
  border-radius: 3px;
  background: var(--ground);
}
i {
  position: absolute;
  inset-block: 0;
  border-radius: 3px;
  background: var(--grip);
}
.line {
  display: flex;
  gap: 6px;
  margin-top: 4px;
  font-size: 12px;
}
input {
  width: 84px;
  margin-left: 4px;
}
</style>
