<script setup lang="ts">
import { computed } from 'vue';
import type { FlightList } from '#shared/analysis/comparison';
import type { ObjectId } from '#shared/model/replay/model';
import { displayName } from '#shared/model/replay/pilots';
import { lifetime } from '#shared/model/replay/pose';
import { formatSpan } from '#shared/text/story';
import { formatTime } from '#shared/text/units';
import ComparePicker from '../../common/ComparePicker.vue';
import ObjectName from '../../common/ObjectName.vue';
import { useComparison } from '../../stores/comparison';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { t } from '../../stores/settings';
import { useShell } from '../../stores/shell';

const comparison = useComparison();
const selection = useSelection();
const playback = usePlayback();

const over = computed(
  () => comparison.sortie?.over ?? (selection.subject?.track.g.length ? selection.subject : undefined),
);
const theirSpan = computed(() => comparison.sortie && lifetime(comparison.sortie.sortie));

const sortiesOf = (flight: FlightList): { item: ObjectId; label: string; isChosen: boolean }[] =>
  flight.sorties.map((sortie) => ({
    item: sortie.id,
    label: `${formatSpan(sortie.start, sortie.end)} ${displayName(sortie)}`,
    isChosen: comparison.sortie?.flight.name === flight.name && comparison.sortie.sortie.id === sortie.id,
  }));

function choose(flight: FlightList, id: ObjectId): void {
  if (over.value) void comparison.chooseSortie(flight, id, over.value);
  useShell().timelineTab = 'flight';
}
</script>

<template>
  <article class="card" tabindex="0">
    <p v-if="!over" class="empty">{{ t('compare.needsAircraft') }}</p>
    <template v-else>
      <h2><ObjectName :id="over.id" /></h2>
      <p class="dim">{{ t('compare.hint') }}</p>
      <ComparePicker what="sortie" :items-of="sortiesOf" @choose="choose" @clear="comparison.sortie = null" />
    </template>
    <fieldset v-if="theirSpan">
      <legend>{{ t('compare.align') }}</legend>
      <label>
        <input v-model="comparison.alignment" type="radio" value="take-off" :disabled="!comparison.takeOffs" />
        {{ t(comparison.takeOffs ? 'compare.atTakeOff' : 'compare.noTakeOff') }}
      </label>
      <label><input v-model="comparison.alignment" type="radio" value="moment" /> {{ t('compare.atMoment') }}</label>
      <template v-if="comparison.alignment === 'moment'">
        <p>
          {{ t('compare.ownMoment', { time: formatTime(comparison.moments[0]) }) }}
          <button class="outlined" @click="comparison.moments[0] = playback.time">
            {{ t('compare.usePlayhead') }}
          </button>
        </p>
        <label class="moment">
          {{ t('compare.otherMoment', { time: formatTime(comparison.moments[1]) }) }}
          <input
            v-model.number="comparison.moments[1]"
            type="range"
            :min="theirSpan[0]"
            :max="theirSpan[1]"
            step="0.1"
          />
        </label>
      </template>
      <label v-if="comparison.isSameMap"
        ><input v-model="comparison.inPlace" type="checkbox" /> {{ t('compare.inPlace') }}</label
      >
    </fieldset>
  </article>
</template>

<style scoped>
fieldset {
  display: grid;
  gap: 6px;
  margin: 0;
  padding: 6px 0;
  border: 0;
}

legend {
  padding: 0;
  font-weight: 600;
}

label,
fieldset p {
  display: flex;
  align-items: center;
  gap: 6px;
}

fieldset p {
  justify-content: space-between;
}

.moment input {
  flex: 1;
  min-width: 0;
}
</style>
