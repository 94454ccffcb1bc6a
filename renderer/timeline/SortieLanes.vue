<script setup lang="ts">
import { computed } from 'vue';
import type { ReplayObject } from '#shared/replay/model';
import { displayName, shortType, typeName } from '#shared/replay/pilots';
import { lifetime } from '#shared/replay/pose';
import { formatTime } from '#shared/units';
import { ink } from '../common/ink';
import TeamMark from '../common/TeamMark.vue';
import { teamOf } from '#shared/replay/teams';
import { useClock, type Span } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { boxOf } from './axis';
import { useHover } from './hover';
import TimelineRow from './TimelineRow.vue';

const replays = useReplay();
const clock = useClock();
const hover = useHover();

const lanes = computed(() =>
  replays.pilots.map((pilot) => ({
    pilot,
    bars: pilot.sorties.flatMap((sortie) => {
      const span = lifetime(sortie);
      return span && span[1] >= clock.visible[0] && span[0] <= clock.visible[1] ? [{ sortie, span }] : [];
    }),
  })),
);

function preview(sortie: ReplayObject, [from, to]: Span): void {
  hover.lines = [`${displayName(sortie)}, ${typeName(sortie)}`, `${formatTime(from, 0)} to ${formatTime(to, 0)}`];
}
</script>

<template>
  <TimelineRow
    v-for="{ pilot, bars } in lanes"
    :key="pilot.key"
    class="sortie-lane"
    role="group"
    :aria-label="`Sorties of ${pilot.name}`"
  >
    <template #head>
      <TeamMark :of="pilot" /><span class="clipped">{{ pilot.name }}</span>
    </template>
    <div
      v-for="{ sortie, span } in bars"
      :key="sortie.id"
      class="bar"
      :class="{ current: sortie.id === clock.subjectId }"
      :style="{ ...boxOf(span, clock.visible), '--colour': ink(teamOf(pilot).colour) }"
      :data-sortie="sortie.id"
      @pointerenter="preview(sortie, span)"
      @pointerleave="hover.lines = []"
    >
      <span>{{ shortType(sortie) }}</span>
    </div>
  </TimelineRow>
</template>

<style scoped>
.sortie-lane {
  height: 16px;
}
.bar {
  position: absolute;
  inset-block: 2px;
  min-width: 2px;
  border-radius: 2px;
  background: color-mix(in srgb, var(--colour) 42%, var(--ground));
  font-size: 9.5px;
  line-height: 11px;
  container-type: inline-size;
  overflow: hidden;
  white-space: nowrap;
}
.bar.current {
  background: var(--colour);
  color: var(--ground);
}
span {
  padding-left: 4px;
}
@container (width < 44px) {
  span {
    display: none;
  }
}
</style>
