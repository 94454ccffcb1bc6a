<script setup lang="ts">
import { computed } from 'vue';
import { boundsOf, fitMap } from '#shared/geometry/bounds';
import { isPresent, positionAt } from '#shared/model/replay/pose';
import { shadeOf, teamOf } from '#shared/model/replay/teams';
import { formatTime } from '#shared/text/units';
import { ink } from '../../common/ink';
import { sortiesActiveAt } from '../../scene/layers/active-at';
import { useDocument } from '../../stores/document';
import { t } from '../../stores/settings';

const props = defineProps<{ time: number; lines: string[] }>();
const doc = useDocument();

const WIDTH = 200;
const HEIGHT = 110;
const LEAST_SPAN = 6000;
const TAIL_AGES = [0, 3, 6, 9, 12, 15];

/** A small north-up map of who is where at the hovered time. */
const tracks = computed(() => {
  const flying = sortiesActiveAt(doc.replay.aircraft)(props.time).filter(
    (sortie) => sortie.track.time.length && isPresent(sortie, props.time),
  );
  const paths = flying.map(({ track }) => TAIL_AGES.map((age) => positionAt(track, props.time - age)));
  const bounds = boundsOf(paths.flat());
  if (!bounds) return [];
  const { pixelOf } = fitMap(bounds, WIDTH, HEIGHT, LEAST_SPAN);
  return flying.map((sortie, i) => ({
    id: sortie.id,
    team: { ...teamOf(sortie), ...shadeOf(doc.replay, sortie) },
    points: paths[i].map(pixelOf),
  }));
});
</script>

<template>
  <div role="tooltip">
    <p>
      <b class="figure">{{ formatTime(time) }}</b>
      <span class="dim">{{ t('timeline.aircraft', { count: tracks.length }) }}</span>
    </p>
    <svg v-if="tracks.length" :viewBox="`0 0 ${WIDTH} ${HEIGHT}`" :width="WIDTH" :height="HEIGHT">
      <g v-for="{ id, team, points } in tracks" :key="id" :style="{ color: ink(team.colour) }" fill="currentColor">
        <polyline :points="points.join(' ')" fill="none" stroke="currentColor" opacity="0.6" />
        <text :x="points[0][0]" :y="points[0][1] + 3" text-anchor="middle" font-size="8">{{ team.mark }}</text>
      </g>
    </svg>
    <p v-for="(line, i) in lines" :key="i" class="clipped">{{ line }}</p>
  </div>
</template>

<style scoped>
div {
  position: fixed;
  z-index: 5;
  display: grid;
  gap: 3px;
  max-width: 380px;
  padding: 6px 8px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--raised);
  box-shadow: 0 4px 16px rgb(0 0 0 / 45%);
  font-size: 12px;
  white-space: nowrap;
  pointer-events: none;
}
svg {
  width: 100%;
  min-width: 200px;
  border-radius: 4px;
  background: var(--ground);
}
</style>
