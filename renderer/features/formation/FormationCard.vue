<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { membersOf, type Formation } from '#shared/analysis/formation/find';
import type { FormationReport } from '#shared/analysis/formation/report';
import type { ObjectId } from '#shared/model/replay/model';
import { describeSmoke, describeTrust, formatPlace, formatStation, stationUnit } from '#shared/text/formation';
import { nameOf } from '#shared/text/names';
import { formatSpan } from '#shared/text/story';
import { formatTime } from '#shared/text/units';
import { ink } from '../../common/ink';
import { nearestSpan } from '../../scene/camera/formation-frame';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { useSidePanel } from '../../stores/side-panel';
import { colourOf } from './wingman-colour';

const FormationScatter = defineAsyncComponent(() => import('./FormationScatter.vue'));

const props = defineProps<{ formation: Formation; report: FormationReport }>();
const doc = useDocument();
const settings = useSettings();
const playback = usePlayback();

const name = (id: ObjectId): string => nameOf(doc.replay, id, settings.locale);
/** The card follows the playhead. */
const part = computed(() => nearestSpan(props.report.parts, playback.coarseTime) ?? props.report.parts[0]);
const trust = computed(() => describeTrust(doc.replay, doc.match, props.report, settings.locale));
const lead = computed({
  get: () => props.report.lead,
  set(id) {
    useSidePanel().open({ kind: 'formation', formation: props.formation, lead: id });
    useSelection().select(id);
  },
});
</script>

<template>
  <article class="card" tabindex="0">
    <label :title="t('formation.leadHint')">
      {{ t('formation.lead') }}
      <select v-model="lead">
        <option v-for="id in membersOf(formation)" :key="id" :value="id">{{ name(id) }}</option>
      </select>
    </label>
    <p v-if="trust" :class="report.copies.length ? 'warning' : 'dim'">{{ trust }}</p>
    <button
      v-for="one in report.parts"
      :key="one.start"
      class="row"
      :aria-current="one === part"
      @click="playback.seek(one.start)"
    >
      <time class="figure dim">{{ formatSpan(one.start, one.end) }}</time>{{ t(`shape.${one.shape}`) }}
    </button>
    <table :aria-label="t(`shape.${part.shape}`)">
      <thead>
        <tr :title="t('formation.placeHint')">
          <th>≈ {{ stationUnit(settings.locale).symbol }}</th>
          <th v-for="axis in ['right', 'up', 'forward'] as const" :key="axis">{{ t(`column.${axis}`) }}</th>
        </tr>
      </thead>
      <tbody v-for="keeping in part.wingmen" :key="keeping.aircraft">
        <tr>
          <th class="clipped" :style="{ color: ink(colourOf(keeping.aircraft)) }">{{ name(keeping.aircraft) }}</th>
          <td v-for="axis in [0, 1, 2]" :key="axis">{{ formatPlace(keeping, axis, settings.locale) }}</td>
        </tr>
        <tr>
          <td colspan="4" class="remarks dim">
            <button @click="playback.seek(keeping.worst.time)">
              {{
                t('formation.worst', {
                  distance: formatStation(keeping.worst.distance, settings.locale),
                  time: formatTime(keeping.worst.time, 0),
                })
              }}
            </button>
            <button @click="playback.seek(keeping.closest.time)">
              {{
                t('formation.closest', {
                  distance: formatStation(keeping.closest.distance, settings.locale),
                  name: name(keeping.closest.to),
                  time: formatTime(keeping.closest.time, 0),
                })
              }}
            </button>
            <div v-if="keeping.smoke.length">{{ t('column.smoke') }} {{ describeSmoke(keeping, settings.locale) }}</div>
          </td>
        </tr>
      </tbody>
    </table>
    <FormationScatter :report :part />
  </article>
</template>

<style scoped>
label {
  display: flex;
  align-items: center;
  gap: 8px;
  margin-bottom: 4px;
}

select {
  flex: 1;
  min-width: 0;
}

.card .row {
  height: 22px;
  padding: 0 4px;
}

table {
  margin-top: 4px;
}

tbody {
  border-top: 1px solid var(--rule);
}

tbody th {
  max-width: 90px;
  font-weight: 600;
}

.remarks {
  padding-top: 0;
  font-size: 11px;
  white-space: normal;
}

.remarks button {
  display: block;
  height: auto;
  padding: 0;
  text-align: left;
  white-space: normal;
}
</style>
