<script setup lang="ts">
import { computed } from 'vue';
import type { Result } from '#shared/analysis/story/story';
import { teamOf } from '#shared/model/replay/teams';
import { lastAtOrBefore } from '#shared/model/replay/track';
import { formatTime } from '#shared/text/units';
import { ink } from '../../common/ink';
import TeamMark from '../../common/TeamMark.vue';
import { leftOf, timeUnder } from '../../common/time-axis';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';
import { t } from '../../stores/settings';
import { useVisibleRange } from '../../stores/visible-range';

const props = defineProps<{ teams: Result['teams'] }>();
const doc = useDocument();
const playback = usePlayback();
const range = useVisibleRange();

const most = computed(() => Math.max(...props.teams.map(({ killTimes }) => killTimes.length)));
const width = computed(() => range.whole[1] - range.whole[0]);
const steps = computed(() =>
  props.teams.map(
    ({ killTimes }) =>
      `M${range.whole[0]} ${most.value}${killTimes.map((time) => `H${time}v-1`).join('')}H${range.whole[1]}`,
  ),
);

const seek = (event: MouseEvent): void => playback.seek(timeUnder(event, event.currentTarget as Element, range.whole));
</script>

<template>
  <div class="plot" role="img" :aria-label="t('story.runningScore')" @click="seek">
    <svg :viewBox="`${range.whole[0]} 0 ${width} ${most}`" preserveAspectRatio="none">
      <path
        v-for="(team, i) in teams"
        :key="team.iff"
        :d="steps[i]"
        :style="{ stroke: ink(teamOf(team).colour) }"
        :stroke-dasharray="i % 2 ? '5 2' : undefined"
      />
    </svg>
    <i :style="{ left: leftOf(playback.coarseTime, range.whole) }" />
  </div>
  <p class="figure">
    <span class="dim">{{ t('story.scoreAt', { time: formatTime(playback.coarseTime, 0) }) }}</span>
    <span v-for="team in teams" :key="team.iff" class="clipped"
      ><TeamMark :of="team" /> {{ doc.teamNames[team.iff] }}
      <b>{{ lastAtOrBefore(team.killTimes, playback.coarseTime) + 1 }}</b></span
    >
  </p>
</template>

<style scoped>
.plot {
  position: relative;
  height: 34px;
  margin: 4px 0;
  cursor: pointer;
}

svg {
  width: 100%;
  height: 100%;
  overflow: visible;
}

path {
  fill: none;
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}

i {
  position: absolute;
  inset-block: 0;
  border-left: 1px solid var(--accent);
}

p {
  display: flex;
  flex-wrap: wrap;
  column-gap: 10px;
  font-size: 12px;
}
</style>
