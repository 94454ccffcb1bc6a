<script setup lang="ts">
import { FilePlus } from '@lucide/vue';
import { computed } from 'vue';
import type { Source } from '#shared/analysis/merge/match';
import { describeClock, sourceName } from '#shared/analysis/wording';
import { roundTo } from '#shared/geometry/scalar';
import { nameOf } from '#shared/replay/pilots';
import { windSpeed } from '#shared/replay/weather';
import { fileName, formatTime, plural } from '#shared/units';
import { fieldOf } from '../common/field';
import { useClock } from '../stores/clock';
import { useEntries } from '../stores/entries';
import { useReplay, type Perspective } from '../stores/replay';
import { boxOf } from '../timeline/axis';

const [replays, clock, entries] = [useReplay(), useClock(), useEntries()];
const { hotwash } = window;

const WAYS: Record<Perspective['as'], [name: string, does: string]> = {
  view: ['As they saw it', 'Show this file alone, lag and all'],
  ghosts: ['Ghosts', 'Draw in white where this file has each aircraft'],
};

const sources = computed(() =>
  replays.match.sources.map((source, place) => ({ ...source, place })).sort((a, b) => a.offset - b.offset),
);

const merged = computed(() => sources.value.filter(({ copyOf }) => copyOf === null).length);
const lacksWind = computed(
  () =>
    replays.whole.online &&
    !sources.value.some(({ recorder }) => recorder === null) &&
    !windSpeed(replays.whole.weather.wind),
);

const pilotsFrom = ({ gives }: Source): string => [...new Set(gives.map((id) => nameOf(replays.whole, id)))].join(', ');

const isOn = (source: number, how: Perspective['as']): boolean =>
  replays.perspective?.source === source && replays.perspective.as === how;

function correct({ fingerprint, measuredOffset }: Source, offset: number): void {
  const seconds = roundTo(offset - measuredOffset, 3);
  if (Number.isFinite(seconds))
    entries.edit(`offset ${fingerprint}`, seconds ? { kind: 'correction', fingerprint, seconds } : null);
}
</script>

<template>
  <article>
    <p v-if="sources.length < 2" class="dim">
      Add the other pilots' replays of this match, and they are merged into one debrief.
    </p>
    <p v-else class="dim">
      {{ sources.length }} files are merged. Each pilot's flights come from their own file where it is here.
    </p>
    <p v-if="lacksWind" class="dim">Only the server's file has the wind. Without it, the air is taken as calm.</p>
    <button class="outlined" @click="hotwash.chooseFiles(true)"><FilePlus :size="14" /> Add replays or notes…</button>
    <section v-for="source in sources.length > 1 ? sources : []" :key="source.file" :aria-label="fileName(source.file)">
      <p class="clipped" :title="source.file">
        <b>{{ source.recorder === null ? 'Server' : sourceName(source) }}</b>
        <span class="dim">&nbsp;· {{ fileName(source.file) }}</span>
      </p>
      <div class="cover" :title="`${formatTime(source.start, 0)} to ${formatTime(source.end, 0)}`">
        <i :style="boxOf([source.start, source.end], clock.whole)" />
      </div>
      <small class="dim">
        <template v-if="source.copyOf === null">
          {{
            source.gives.length
              ? `Gives ${plural(source.gives.length, 'sortie')}, of ${pilotsFrom(source)}`
              : 'Gives no sortie'
          }}, and saw {{ source.sees }}.
          <template v-if="source.delay !== null">Lag ≈ {{ Math.round(source.delay * 1000) }} ms each way.</template>
        </template>
        {{ describeClock(replays.match, source) }}
      </small>
      <div v-if="source.copyOf === null && merged > 1" class="line">
        <label
          title="Added to this file's times. Hotwash measures it from the flights; change it only if they do not line up."
        >
          Clock offset, s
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
          Reset to {{ source.measuredOffset.toFixed(2) }}
        </button>
      </div>
      <div v-if="source.copyOf === null && merged > 1" class="line">
        <button
          v-for="([name, does], how) in WAYS"
          :key="how"
          :title="does"
          class="outlined"
          :disabled="replays.loading !== null"
          :aria-pressed="isOn(source.place, how)"
          @click="replays.lookFrom(isOn(source.place, how) ? null : { source: source.place, as: how })"
        >
          {{ name }}
        </button>
      </div>
    </section>
    <h3 v-if="replays.match.leftOut.length">Left out</h3>
    <p v-for="{ file, reason } in replays.match.leftOut" :key="file">
      <span class="warning">{{ fileName(file) }}:</span> {{ reason }}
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
