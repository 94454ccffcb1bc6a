<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import type { Debrief, SortieReport } from '#shared/analysis/debrief';
import { scoresOf } from '#shared/analysis/scores';
import { isScoringKill } from '#shared/analysis/story/story';
import { indexOfId, type ReplayObject } from '#shared/model/replay/model';
import { typeName } from '#shared/model/replay/pilots';
import { describeFate } from '#shared/text/losses';
import { describeWeapons } from '#shared/text/shots';
import { formatTime } from '#shared/text/units';
import PilotName from '../../common/PilotName.vue';
import { sortedBy, type SortKey } from '../../common/sorting';
import TeamMark from '../../common/TeamMark.vue';
import { useReview } from '../../scene/review-store';
import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { useSidePanel } from '../../stores/side-panel';
import { useSortieOrder } from './sortie-order';

const props = defineProps<{ debrief: Debrief; pilotKey: string }>();
const doc = useDocument();
const settings = useSettings();
const selection = useSelection();
const review = useReview();

interface SortieRow {
  sortie: ReplayObject;
  report: SortieReport;
  kills: number;
  shots: number;
}

const COLUMNS = {
  start: ({ sortie }) => sortie.track.time[0],
  aloft: ({ report }) => report.timeAloft,
  kills: ({ kills }) => kills,
  shots: ({ shots }) => shots,
  fate: ({ report }) => report.fate.kind,
} satisfies Record<string, (row: SortieRow) => SortKey>;

const { order, descending } = storeToRefs(useSortieOrder());

/** A pilot who is chosen elsewhere, as in the roster, takes the card over. */
const pilot = computed(() => selection.pilot ?? doc.pilots.find(({ key }) => key === props.pilotKey));
const score = computed(() => scoresOf(doc.replay, props.debrief).pilots.find(({ key }) => key === pilot.value?.key));
const rows = computed(() => {
  const { sorties, losses, shots } = props.debrief;
  const kills = Map.groupBy(losses.filter(isScoringKill), ({ by }) => by);
  const fired = Map.groupBy(shots, ({ shooter }) => shooter);
  const all = (pilot.value?.sorties ?? []).map((sortie): SortieRow => ({
    sortie,
    report: sorties[indexOfId(sortie.id)],
    kills: kills.get(sortie.id)?.length ?? 0,
    shots: fired.get(sortie.id)?.length ?? 0,
  }));
  return sortedBy(
    all.filter(({ report }) => report),
    COLUMNS[order.value],
    descending.value,
  );
});

function sortBy(column: keyof typeof COLUMNS): void {
  descending.value = column === order.value && !descending.value;
  order.value = column;
}
</script>

<template>
  <article v-if="pilot && score" class="card" tabindex="0">
    <h2><TeamMark :of="pilot" /><PilotName :name="pilot.name" /></h2>
    <p>{{ t('pilot.tally', { kills: score.kills, losses: score.losses, sorties: score.sorties }) }}</p>
    <p class="dim" :title="t('score.weaponsHint')">{{ describeWeapons(score) }}</p>
    <table :aria-label="t('sorties')">
      <thead>
        <tr>
          <th
            v-for="(_, column) in COLUMNS"
            :key="column"
            :aria-sort="column !== order ? undefined : descending ? 'descending' : 'ascending'"
          >
            <button :class="{ warning: column === order }" @click="sortBy(column)">
              {{ t(`sortieColumn.${column}`) }}{{ column !== order ? '' : descending ? '↓' : '↑' }}
            </button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ sortie, report, kills, shots } in rows"
          :key="sortie.id"
          :title="`${typeName(sortie)}: ${describeFate(doc.replay, report.fate, settings.locale)}`"
          @click="review.showFate(sortie.id)"
        >
          <td>{{ formatTime(sortie.track.time[0] ?? 0, 0) }}</td>
          <td>{{ formatTime(report.timeAloft, 0) }}</td>
          <td>
            <b>{{ kills || '' }}</b>
          </td>
          <td>{{ shots || '' }}</td>
          <td>
            <button>
              {{
                report.fate.weapon ? t('pilot.lostTo', { weapon: report.fate.weapon }) : t(`state.${report.fate.kind}`)
              }}
              ›
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <button class="outlined" @click="useSidePanel().open({ kind: 'compare' })">{{ t('compare.sortie') }}</button>
  </article>
</template>

<style scoped>
table button {
  height: 20px;
  padding: 0;
}

tbody tr {
  border-top: 1px solid var(--rule);
  cursor: pointer;
}

tbody tr:hover {
  background: var(--wash);
}
</style>
