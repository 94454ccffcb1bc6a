<script setup lang="ts">
import { computed } from 'vue';
import { totalOf } from '#shared/analysis/scores';
import { allFlown, historyOf } from '#shared/logbook/people';
import { headToHead, linksOf, trendsOf, type Link } from '#shared/logbook/trends';
import { DEATH_MARKS, describeDeaths, describeGrades, matchLabel, personName } from '#shared/text/logbook';
import { formatTime } from '#shared/text/units';
import VirtualList from '../../common/VirtualList.vue';
import { useLogbook } from '../../stores/logbook';
import { t, useSettings } from '../../stores/settings';
import PilotNames from './PilotNames.vue';
import TrendChart from './TrendChart.vue';

const logbook = useLogbook();
const settings = useSettings();

/** A board shows the latest so many, and the charts the latest so many flights. */
const MOST = { board: 80, flights: 200, rivals: 24 };

const person = computed(() => logbook.people.find(({ name }) => name === logbook.chosenName));
const whole = computed(() => person.value?.history ?? historyOf(allFlown(logbook.matches)));
const history = computed(() => whole.value.slice(-MOST.flights));
const total = computed(() => totalOf(whole.value));
const trends = computed(() => trendsOf(history.value));
const deaths = computed(() => linksOf(history.value, (record) => record.deaths));
const landings = computed(() => linksOf(history.value, (record) => record.landings));
const allRivalries = computed(() => headToHead(logbook.matches, logbook.people));
const rivalries = computed(() => (person.value && allRivalries.value.get(person.value)?.slice(0, MOST.rivals)) || []);

const latestNote = ({ length }: Link[]): string =>
  length > MOST.board ? ` · ${t('logbook.latest', { count: MOST.board })}` : '';
const open = (link: Link): void => logbook.open(logbook.matches[link.match], link);
const placeOf = ({ match, time }: Link): string =>
  `${matchLabel(logbook.matches[match], settings.locale)}, ${formatTime(time, 0)}`;
</script>

<template>
  <div class="pilots">
    <nav :aria-label="t('tab.pilots')">
      <button class="row" :aria-current="!person" @click="logbook.chosenName = null">
        {{ t('logbook.squadron') }}
      </button>
      <VirtualList v-slot="{ row }" :rows="logbook.people" :row-height="28">
        <button class="row" :aria-current="row === person" @click="logbook.chosenName = row.name">
          <span class="clipped">{{ personName(row.name, settings.locale) }}</span>
          <small class="figure dim" :title="t('logbook.killsAndLosses')">{{ row.kills }}–{{ row.losses }}</small>
        </button>
      </VirtualList>
    </nav>
    <article tabindex="0">
      <h2>{{ person ? personName(person.name, settings.locale) : t('logbook.squadron') }}</h2>
      <p>
        {{ t('logbook.flightCount', { count: whole.length }) }} ·
        {{ t('pilot.tally', { kills: total.kills, losses: total.losses, sorties: total.sorties }) }}
        <span v-if="whole.length > history.length" class="dim"
          >· {{ t('logbook.latest', { count: history.length }) }}</span
        >
      </p>
      <PilotNames v-if="person" :person />
      <div class="charts"><TrendChart v-for="trend in trends" :key="trend.measure + trend.weapon" :trend /></div>
      <section v-if="deaths.length" :aria-label="t('logbook.deaths')">
        <h3>{{ t('logbook.deaths') }}{{ latestNote(deaths) }}</h3>
        <p class="dim">
          {{ describeDeaths(history, settings.locale) }}
          {{ deaths.some(({ flared }) => flared) ? t('logbook.flaredHint') : '' }}
        </p>
        <button
          v-for="(death, i) in deaths.slice(-MOST.board)"
          :key="i"
          class="cell"
          :class="{ flared: death.flared }"
          :title="`${placeOf(death)}: ${t(`cause.${death.cause}`)}`"
          @click="open(death)"
        >
          {{ DEATH_MARKS[death.cause] }}
        </button>
      </section>
      <section v-if="landings.length" :aria-label="t('logbook.grades')">
        <h3>{{ t('logbook.grades') }}{{ latestNote(landings) }}</h3>
        <p class="dim">{{ describeGrades(history, settings.locale) }}</p>
        <button
          v-for="(landing, i) in landings.slice(-MOST.board)"
          :key="i"
          class="cell grade"
          :data-grade="landing.grade"
          :title="placeOf(landing)"
          @click="open(landing)"
        >
          {{ landing.grade }}
        </button>
      </section>
      <section v-if="rivalries.length" :aria-label="t('logbook.headToHead')">
        <h3>{{ t('logbook.headToHead') }}</h3>
        <button
          v-for="{ name, won, lost, latest } in rivalries"
          :key="name"
          class="outlined rival"
          :title="placeOf(latest)"
          @click="open(latest)"
        >
          {{ personName(name, settings.locale) }} <b class="figure">{{ won }}–{{ lost }}</b>
        </button>
      </section>
    </article>
  </div>
</template>

<style scoped>
.pilots {
  display: flex;
  flex: 1;
  min-height: 0;
}

nav {
  display: flex;
  flex: 0 0 220px;
  flex-direction: column;
  padding-top: 6px;
  border-right: 1px solid var(--line);
  background: var(--panel);
}

nav .row {
  flex: none;
  justify-content: space-between;
  height: 28px;
}

article {
  flex: 1;
  padding: 12px 16px;
  overflow-y: auto;
}

h2 {
  font-size: 18px;
}

p {
  margin: 2px 0 6px;
}

.charts {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(290px, 1fr));
  gap: 8px;
  margin-top: 10px;
}

.cell {
  width: 24px;
  height: 24px;
  margin: 0 3px 3px 0;
  padding: 0;
  background: var(--raised);
  font-weight: 600;
}

.flared {
  box-shadow: inset 0 -3px var(--accent);
}

button.grade {
  background: var(--grade);
  color: var(--on-grade);
}

.rival {
  margin: 0 4px 4px 0;
}
</style>
