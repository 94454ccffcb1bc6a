<script setup lang="ts">
import { computed } from 'vue';
import type { Scores, Tally } from '#shared/analysis/scores';
import { describeWeapons } from '#shared/text/shots';
import { formatTime } from '#shared/text/units';
import PilotName from '../../common/PilotName.vue';
import TeamMark from '../../common/TeamMark.vue';
import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { t } from '../../stores/settings';
import { showPilot } from './show-pilot';

const props = defineProps<{ scores: Scores }>();
const doc = useDocument();
const selection = useSelection();

const groups = computed(() =>
  props.scores.teams.map((team) => [
    { ...team, key: '', name: doc.teamNames[team.iff] },
    ...props.scores.pilots.filter(({ iff }) => iff === team.iff),
  ]),
);

const extras = (tally: Tally): string =>
  [
    describeWeapons(tally),
    tally.groundKills && t('score.ground', { count: tally.groundKills }),
    tally.rulings && t('score.rulings', { count: tally.rulings }),
  ]
    .filter(Boolean)
    .join(' · ');
</script>

<template>
  <table :aria-label="t('score.label')">
    <thead>
      <tr>
        <th>{{ t('score.pilot') }}</th>
        <th>{{ t('kills') }}</th>
        <th>{{ t('score.lost') }}</th>
        <th>{{ t('sorties') }}</th>
        <th>{{ t('score.aloft') }}</th>
        <th :title="t('score.peakG')">G</th>
      </tr>
    </thead>
    <tbody v-for="rows in groups" :key="rows[0].iff">
      <template v-for="score in rows" :key="score.key">
        <tr :class="{ team: !score.key }">
          <td class="clipped name">
            <button
              v-if="score.key"
              class="row"
              :aria-current="score.key === selection.pilot?.key"
              @click="showPilot(score.key)"
            >
              <TeamMark :of="score" /><PilotName :name="score.name" />
            </button>
            <template v-else><TeamMark :of="score" /> {{ score.name }}</template>
          </td>
          <td>
            <b>{{ score.kills }}</b>
          </td>
          <td>{{ score.losses }}</td>
          <td>{{ score.sorties }}</td>
          <td>{{ formatTime(score.timeAloft, 0) }}</td>
          <td>{{ score.peakG.toFixed(1) }}</td>
        </tr>
        <tr v-if="extras(score) || score.teamKills" class="weapons">
          <td colspan="6" class="dim" :title="t('score.weaponsHint')">
            {{ extras(score) }}
            <span v-if="score.teamKills" class="warning">{{ t('score.teamKills', { count: score.teamKills }) }}</span>
          </td>
        </tr>
      </template>
    </tbody>
  </table>
</template>

<style scoped>
.name {
  width: 100%;
  max-width: 0;
}
th,
td {
  padding-right: 2.5px;
}
.team td {
  padding-top: 8px;
  border-top: 1px solid var(--line);
  font-weight: 600;
}
.weapons td {
  padding: 0 0 4px;
  font-size: 11px;
  white-space: normal;
}
td button.row {
  height: auto;
  min-height: 22px;
  padding: 0 2px;
}
/* Wingmen's names often differ only at their ends, so a long one takes a second line. */
.name :deep(.pilot-name > :last-child) {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
