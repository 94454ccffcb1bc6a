<script setup lang="ts">
import { computed } from 'vue';
import type { Debrief } from '#shared/analysis/debrief';
import { scoresOf, type Tally } from '#shared/analysis/scores';
import { teamOf } from '#shared/model/replay/teams';
import { describeWeapons } from '#shared/text/shots';
import { formatTime } from '#shared/text/units';
import TeamMark from '../../common/TeamMark.vue';
import { useDocument } from '../../stores/document';
import { t } from '../../stores/settings';

const props = defineProps<{ debrief: Debrief }>();
const doc = useDocument();

const scores = computed(() => scoresOf(doc.replay, props.debrief));
const killers = computed(() => scores.value.pilots.filter(({ victims }) => victims.length));

const groups = computed(() =>
  scores.value.teams.map((team) => [
    { ...team, key: '', name: teamOf(team).name },
    ...scores.value.pilots.filter(({ iff }) => iff === team.iff),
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
  <article tabindex="0">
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
            <td class="clipped name"><TeamMark v-if="!score.key" :of="score" /> {{ score.name }}</td>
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
    <h3 v-if="killers.length">{{ t('score.victims') }}</h3>
    <p v-for="pilot in killers" :key="pilot.key" class="victims">
      <TeamMark :of="pilot" /> {{ pilot.name }}:
      <span class="dim">{{
        pilot.victims.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(', ')
      }}</span>
    </p>
  </article>
</template>

<style scoped>
.name {
  width: 100%;
  max-width: 0;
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
.victims {
  margin-bottom: 4px;
  font-size: 12px;
}
</style>
