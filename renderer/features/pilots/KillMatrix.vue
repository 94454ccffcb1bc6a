<script setup lang="ts">
import { computed } from 'vue';
import type { PilotScore } from '#shared/analysis/scores';
import { splitTag } from '#shared/model/replay/tags';
import TeamMark from '../../common/TeamMark.vue';
import { t } from '../../stores/settings';

const props = defineProps<{ pilots: PilotScore[] }>();

const killers = computed(() => props.pilots.filter(({ victims }) => victims.length));
const victims = computed(() => {
  const keys = new Set(killers.value.flatMap((killer) => killer.victims.map(({ key }) => key)));
  return props.pilots.filter(({ key }) => keys.has(key));
});
const most = computed(() => Math.max(...killers.value.map((killer) => killer.victims[0].count)));
const countOf = (killer: PilotScore, victim: PilotScore): number =>
  killer.victims.find(({ key }) => key === victim.key)?.count ?? 0;
</script>

<template>
  <template v-if="killers.length">
    <h3>{{ t('score.victims') }}</h3>
    <div class="matrix" tabindex="0">
      <table :aria-label="t('score.victims')">
        <thead>
          <tr>
            <td class="dim">{{ t('score.matrixCorner') }}</td>
            <th v-for="victim in victims" :key="victim.key" scope="col" :title="victim.name">
              <span class="upright clipped"><TeamMark :of="victim" /> {{ splitTag(victim.name)[1] }}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="killer in killers" :key="killer.key">
            <th scope="row" class="clipped" :title="killer.name">
              <TeamMark :of="killer" /> {{ splitTag(killer.name)[1] }}
            </th>
            <td
              v-for="victim in victims"
              :key="victim.key"
              class="count"
              :style="{ '--share': countOf(killer, victim) / most }"
            >
              {{ countOf(killer, victim) || '' }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </template>
</template>

<style scoped>
.matrix {
  overflow: auto hidden;
}

table {
  width: auto;
}

thead :is(th, td) {
  padding-inline: 2px;
  text-align: center;
  vertical-align: bottom;
}

.upright {
  display: inline-block;
  max-height: 80px;
  writing-mode: sideways-lr;
}

tbody th {
  position: sticky;
  left: 0;
  max-width: 100px;
  background: var(--panel);
}

.count {
  min-width: 24px;
  border: 1px solid var(--line);
  background: color-mix(in srgb, var(--accent) calc(var(--share) * 35%), transparent);
  text-align: center;
}
</style>
