<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { FLIGHT_CHANNELS, formatChannel, PAIR_CHANNELS, titleOf } from '../common/channels';
import { useLiveData } from '../common/live-data';
import ObjectName from '../common/ObjectName.vue';
import { useClock } from '../stores/clock';
import { useSettings } from '../stores/settings';

const TurnPlot = defineAsyncComponent(() => import('./TurnPlot.vue'));

const [clock, settings] = [useClock(), useSettings()];
const { flights, pair } = useLiveData(() => clock.coarseTime);
</script>

<template>
  <article tabindex="0">
    <TurnPlot />
    <p v-if="!clock.second" class="dim">Shift+click a second aircraft to compare the two.</p>
    <table v-if="pair" aria-label="Pair">
      <tbody>
        <tr v-for="(channel, key) in PAIR_CHANNELS" :key="key">
          <th>{{ titleOf(channel) }}</th>
          <td>{{ formatChannel(channel, pair[key], settings.units) }}</td>
        </tr>
      </tbody>
    </table>
    <table v-if="flights.length" aria-label="All flight data">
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
