<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import ObjectName from '../../common/ObjectName.vue';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { FLIGHT_CHANNELS, formatChannel, PAIR_CHANNELS, titleOf } from './channels';
import { useLiveData } from './live-data';

const TurnPlot = defineAsyncComponent(() => import('./TurnPlot.vue'));

const playback = usePlayback();
const selection = useSelection();
const settings = useSettings();
const { flights, pair } = useLiveData(() => playback.coarseTime);
</script>

<template>
  <article tabindex="0">
    <TurnPlot />
    <p v-if="!selection.secondId" class="dim">{{ t('flight.needsSecond') }}</p>
    <table v-if="pair" :aria-label="t('pair')">
      <tbody>
        <tr v-for="(channel, key) in PAIR_CHANNELS" :key="key">
          <th>{{ titleOf(channel) }}</th>
          <td>{{ formatChannel(channel, pair[key], settings.units) }}</td>
        </tr>
      </tbody>
    </table>
    <table v-if="flights.length" :aria-label="t('flight.all')">
      <thead>
        <tr>
          <th />
          <td v-for="{ object } in flights" :key="object.id" class="clipped"><ObjectName :id="object.id" /></td>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(channel, key) in FLIGHT_CHANNELS" :key="key">
          <th class="clipped">{{ titleOf(channel) }}</th>
          <td v-for="{ object, data } in flights" :key="object.id">
            {{ formatChannel(channel, data[key], settings.units) }}
          </td>
        </tr>
      </tbody>
    </table>
  </article>
</template>

<style scoped>
table {
  margin-top: 10px;
  table-layout: fixed;
}
th {
  width: 42%;
}
</style>
