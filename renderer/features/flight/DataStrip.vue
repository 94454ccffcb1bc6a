<script setup lang="ts">
import { weaponsLeft } from '#shared/analysis/weapons-left';
import type { ReplayObject } from '#shared/model/replay/model';
import { describeBraa, describeWeaponsLeft } from '#shared/text/shots';
import ObjectName from '../../common/ObjectName.vue';
import { useDocument } from '../../stores/document';
import { useGame } from '../../stores/game';
import { usePlayback } from '../../stores/playback';
import { t, useSettings } from '../../stores/settings';
import { FLIGHT_CHANNELS, formatChannel, PAIR_CHANNELS, titleOf } from './channels';
import { useLiveData } from './live-data';

const playback = usePlayback();
const settings = useSettings();
const { flights, pair } = useLiveData(() => playback.coarseTime);

const SHOWN = ['heading', 'altitude', 'ias', 'mach', 'verticalSpeed', 'aoa', 'g', 'turnRate', 'health'] as const;
const OF_PAIR = ['closure', 'aspect', 'ata', 'hca', 'energyAdvantage'] as const;

/** Empty in a replay where nobody fires, so that an airliner shows no flares. */
function storesOf(sortie: ReplayObject): string {
  const { replay } = useDocument();
  const vehicle = useGame().vehicleFor?.(sortie);
  if (!vehicle || !replay.launches.time.length) return '';
  const left = weaponsLeft(replay, sortie, vehicle.isStandIn ? undefined : vehicle.data, playback.coarseTime);
  return describeWeaponsLeft(left, settings.locale);
}
</script>

<template>
  <div v-if="flights.length" class="plate strip" role="group" :aria-label="t('display.dataStrip')">
    <table>
      <thead>
        <tr>
          <th />
          <th v-for="key in SHOWN" :key="key" :class="key">
            {{ titleOf(FLIGHT_CHANNELS[key], FLIGHT_CHANNELS[key].short) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <template v-for="({ object, data }, i) in flights" :key="object.id">
          <tr>
            <td class="clipped"><ObjectName :id="object.id" /></td>
            <td v-for="key in SHOWN" :key="key" :class="key">
              {{ formatChannel(FLIGHT_CHANNELS[key], data[key], settings.units) }}
            </td>
          </tr>
          <tr v-if="i === 0 && storesOf(object)" class="stores dim">
            <td class="clipped">{{ t('stores.left') }}</td>
            <td :colspan="SHOWN.length">{{ storesOf(object) }}</td>
          </tr>
        </template>
      </tbody>
    </table>
    <p v-if="pair" class="figure">
      <span class="warning">≈ {{ describeBraa(pair, settings.locale) }}</span>
      <span v-for="key in OF_PAIR" :key="key">
        <span class="dim">{{ t(PAIR_CHANNELS[key].short) }}</span>
        {{ formatChannel(PAIR_CHANNELS[key], pair[key], settings.units) }}
      </span>
    </p>
  </div>
</template>

<style scoped>
.strip {
  display: block;
  width: min(100%, 690px);
  padding: 2px 9px;
  overflow: hidden;
}
table {
  table-layout: fixed;
}
th {
  font-size: 10.5px;
}
th,
td {
  padding: 0;
}
th:first-child {
  width: 15%;
}
.verticalSpeed {
  width: 14.5%;
}
.altitude {
  width: 11%;
}
.g {
  width: 6%;
}
.stores td {
  font-size: 10.5px;
  line-height: 1.1;
  text-align: left;
}
p {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  font-size: 11.5px;
}
@media (max-width: 760px), (max-height: 480px) {
  table {
    width: 290px;
  }

  th:first-child {
    width: 110px;
  }

  th:is(.altitude, .ias, .g) {
    width: auto;
  }

  p,
  .stores,
  :is(th, td):not(:first-child, .altitude, .ias, .g) {
    display: none;
  }
}
</style>
