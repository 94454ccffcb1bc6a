<script setup lang="ts">
import { computed } from 'vue';
import { isScoringKill } from '#shared/analysis/story/story';
import { byTime } from '#shared/model/collections';
import { indexOfId, type ReplayObject } from '#shared/model/replay/model';
import { displayName, shortType, typeName } from '#shared/model/replay/pilots';
import { lifetime } from '#shared/model/replay/pose';
import { shadeOf } from '#shared/model/replay/teams';
import { describeFate } from '#shared/text/losses';
import { formatTime } from '#shared/text/units';
import { ink } from '../../common/ink';
import PilotName from '../../common/PilotName.vue';
import TeamMark from '../../common/TeamMark.vue';
import { boxOf, leftOf } from '../../common/time-axis';
import TimelineRow from '../../common/TimelineRow.vue';
import { useDocument } from '../../stores/document';
import { useHover } from '../../stores/hover';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { useVisibleRange, type Span } from '../../stores/visible-range';
import { clusterTimes } from './clusters';

const props = defineProps<{ width: number }>();
const doc = useDocument();
const range = useVisibleRange();
const selection = useSelection();
const hover = useHover();

/** Sorties that fit in this width together share one bar, so that a replay of many hours draws no more than a short one. */
const SHARED_PIXELS = 16;
const CAPTION_PIXELS = 40;

const FATE_MARKS = { 'shot-down': '✕', collided: '✕', crashed: '▼', left: '○', survived: '' };
/** A mark needs this much room; where they crowd, one stands for several. */
const MARK_PIXELS = 9;

/** By pilot, in time order: each kill, and how each sortie ended. */
const marks = computed(() => {
  const { losses = [], sorties = [] } = doc.debrief ?? {};
  const kills = Map.groupBy(losses.filter(isScoringKill), ({ by }) => by);
  const marksOf = ({ id }: ReplayObject): { time: number; mark: string }[] => {
    const fate = sorties[indexOfId(id)]?.fate;
    const ends = fate && fate.time !== null ? [{ time: fate.time, mark: FATE_MARKS[fate.kind] }] : [];
    return [...(kills.get(id) ?? []).map(({ time }) => ({ time, mark: '★' })), ...ends];
  };
  return new Map(doc.pilots.map((pilot) => [pilot, pilot.sorties.flatMap(marksOf).sort(byTime)]));
});

const lanes = computed(() => {
  const [from, to] = range.span;
  const perPixel = (to - from) / Math.max(1, props.width);
  // The chosen pilot comes first.
  const pilots = doc.pilots.toSorted((a, b) => Number(b === selection.pilot) - Number(a === selection.pilot));
  return pilots.map((pilot) => {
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
    const own = marks.value.get(pilot) ?? [];
    /** In pixels, up to the bar's end or its first mark. */
    function captionRoom([start, end]: Span): number {
      const left = Math.max(start, from);
      const right = Math.min(end, to, own.find(({ time }) => time > left)?.time ?? Infinity);
      return (right - left) / perPixel - MARK_PIXELS / 2;
    }
    const clusters = clusterTimes(
      own.map(({ time }) => time),
      range.span,
      MARK_PIXELS * perPixel,
    );
    return {
      pilot,
      // Sorties that share a bar are too many to mark.
      marks: bars.some(({ sorties }) => sorties.length > 3) ? [] : clusters.map(({ first }) => own[first]),
      bars: bars.map((bar) => ({ ...bar, room: captionRoom(bar.span), box: boxOf(bar.span, range.span) })),
    };
  });
});

function preview([sortie, ...more]: ReplayObject[], [from, to]: Span): void {
  const fate = doc.debrief?.sorties[indexOfId(sortie.id)]?.fate;
  hover.lines = [
    `${displayName(sortie)}, ${more.length ? t('timeline.sorties', { count: more.length + 1 }) : typeName(sortie)}`,
    t('span', { from: formatTime(from, 0), to: formatTime(to, 0) }),
    ...(fate && !more.length ? [describeFate(doc.replay, fate, useSettings().locale)] : []),
    t('timeline.marksKey'),
  ];
}
</script>

<template>
  <TimelineRow
    v-for="{ pilot, bars, marks: shown } in lanes"
    :key="pilot.key"
    class="sortie-lane"
    :style="{ '--colour': ink(shadeOf(doc.replay, pilot).colour) }"
    role="group"
    :aria-label="t('timeline.sortiesOf', { name: pilot.name })"
  >
    <template #head> <TeamMark :of="pilot" /><PilotName :name="pilot.name" /> </template>
    <div
      v-for="{ sorties, span, room, box } in bars"
      :key="sorties[0].id"
      class="bar"
      :class="{ current: sorties.some(({ id }) => id === selection.subjectId) }"
      :style="box"
      :data-sortie="sorties[0].id"
      @pointerenter="preview(sorties, span)"
      @pointerleave="hover.lines = []"
    >
      <span v-if="room > CAPTION_PIXELS" class="clipped" :style="{ maxWidth: `${room}px` }">{{
        shortType(sorties[0])
      }}</span>
    </div>
    <i v-for="({ time, mark }, i) in shown" :key="i" aria-hidden="true" :style="{ left: leftOf(time, range.span) }">{{
      mark
    }}</i>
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
.bar span {
  display: block;
}
.bar.current {
  background: var(--colour);
  color: var(--ground);
}

i {
  position: absolute;
  top: 50%;
  font-size: 11px;
  font-style: normal;
  font-weight: 700;
  line-height: 1;
  -webkit-text-stroke: 2px var(--ground);
  paint-order: stroke;
  translate: -50% -50%;
  pointer-events: none;
}
</style>
