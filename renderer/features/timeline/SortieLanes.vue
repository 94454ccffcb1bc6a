<script setup lang="ts">
import { computed } from 'vue';
import type { ReplayObject } from '#shared/model/replay/model';
import { displayName, shortType, typeName } from '#shared/model/replay/pilots';
import { lifetime } from '#shared/model/replay/pose';
import { teamOf } from '#shared/model/replay/teams';
import { formatTime } from '#shared/text/units';
import { ink } from '../../common/ink';
import TeamMark from '../../common/TeamMark.vue';
import { boxOf } from '../../common/time-axis';
import TimelineRow from '../../common/TimelineRow.vue';
import { useDocument } from '../../stores/document';
import { useHover } from '../../stores/hover';
import { useSelection } from '../../stores/selection';
import { t } from '../../stores/settings';
import { useVisibleRange, type Span } from '../../stores/visible-range';

const props = defineProps<{ width: number }>();
const doc = useDocument();
const range = useVisibleRange();
const selection = useSelection();
const hover = useHover();

/** Sorties that fit in this width together share one bar, so that a replay of many hours draws no more than a short one. */
const SHARED_PIXELS = 16;
const CAPTION_PIXELS = 44;

const lanes = computed(() => {
  const [from, to] = range.span;
  const perPixel = (to - from) / Math.max(1, props.width);
  return doc.pilots.map((pilot) => {
    const bars: { sorties: ReplayObject[]; span: Span }[] = [];
    for (const sortie of pilot.sorties) {
      const span = lifetime(sortie);
      const last = bars.at(-1);
      if (!span || span[1] < from || span[0] > to) continue;
      if (last && span[1] - last.span[0] < SHARED_PIXELS * perPixel) {
        last.sorties.push(sortie);
        last.span[1] = Math.max(last.span[1], span[1]);
      } else bars.push({ sorties: [sortie], span });
    }
    const captionOf = ({ sorties, span }: (typeof bars)[0]): string =>
      span[1] - span[0] > CAPTION_PIXELS * perPixel ? shortType(sorties[0]) : '';
    return {
      pilot,
      bars: bars.map((bar) => ({ ...bar, caption: captionOf(bar), box: boxOf(bar.span, range.span) })),
    };
  });
});

function preview([sortie, ...more]: ReplayObject[], [from, to]: Span): void {
  hover.lines = [
    `${displayName(sortie)}, ${more.length ? t('timeline.sorties', { count: more.length + 1 }) : typeName(sortie)}`,
    t('span', { from: formatTime(from, 0), to: formatTime(to, 0) }),
  ];
}
</script>

<template>
  <TimelineRow
    v-for="{ pilot, bars } in lanes"
    :key="pilot.key"
    class="sortie-lane"
    :style="{ '--colour': ink(teamOf(pilot).colour) }"
    role="group"
    :aria-label="t('timeline.sortiesOf', { name: pilot.name })"
  >
    <template #head>
      <TeamMark :of="pilot" /><span class="clipped">{{ pilot.name }}</span>
    </template>
    <div
      v-for="{ sorties, span, caption, box } in bars"
      :key="sorties[0].id"
      class="bar"
      :class="{ current: sorties.some(({ id }) => id === selection.subjectId) }"
      :style="box"
      :data-sortie="sorties[0].id"
      @pointerenter="preview(sorties, span)"
      @pointerleave="hover.lines = []"
    >
      {{ caption }}
    </div>
  </TimelineRow>
</template>

<style scoped>
.timeline-row.sortie-lane {
  flex: 1 0 16px;
  max-height: 26px;
  content-visibility: auto;
}
.bar {
  position: absolute;
  inset-block: 2px;
  min-width: 2px;
  border-radius: 2px;
  background: color-mix(in srgb, var(--colour) 42%, var(--ground));
  font-size: 9.5px;
  line-height: 11px;
  align-content: center;
  text-indent: 4px;
  overflow: hidden;
  white-space: nowrap;
}
.bar.current {
  background: var(--colour);
  color: var(--ground);
}
</style>
