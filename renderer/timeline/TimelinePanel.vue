<script setup lang="ts">
import { useElementBounding } from '@vueuse/core';
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed, defineAsyncComponent, useTemplateRef } from 'vue';
import { clamp } from '#shared/geometry/scalar';
import { isObjectId } from '#shared/replay/model';
import { formatTime } from '#shared/units';
import { onDrag } from '../common/drag';
import { useClock } from '../stores/clock';
import { useShell } from '../stores/shell';
import { boxOf, leftOf, tickTimes, timeUnder } from './axis';
import EventLane from './EventLane.vue';
import { useHover } from './hover';
import HoverPreview from './HoverPreview.vue';
import SortieLanes from './SortieLanes.vue';
import TimeCursor from './TimeCursor.vue';
import TimelineRow from './TimelineRow.vue';

const WeatherCharts = defineAsyncComponent(() => import('../charts/WeatherCharts.vue'));
const FlightCharts = defineAsyncComponent(() => import('../charts/FlightCharts.vue'));
const PairCharts = defineAsyncComponent(() => import('../charts/PairCharts.vue'));

const clock = useClock();
const shell = useShell();
const hover = useHover();
const axis = useTemplateRef('axis');
const { left, top, width } = useElementBounding(axis);

const TICK_PIXELS = 80;
const ticks = computed(() => tickTimes(clock.visible, width.value / TICK_PIXELS));
const tickDecimals = computed(() => (ticks.value[1] - ticks.value[0] < 1 ? 1 : 0));
const secondsPerPixel = computed(() => (clock.visible[1] - clock.visible[0]) / width.value);

const timeAt = (event: MouseEvent): number =>
  axis.value ? clamp(timeUnder(event, axis.value, clock.visible), ...clock.visible) : 0;
const isOnAxis = ({ clientX }: MouseEvent): boolean => clientX >= left.value && clientX <= left.value + width.value;

const press = onDrag({
  start(event) {
    if (event.button === 0 && !event.shiftKey) clock.seek(timeAt(event));
  },
  move(event, first) {
    if (first.button !== 0) clock.pan(-event.movementX * secondsPerPixel.value);
    else if (first.shiftKey) clock.setLoop(timeAt(first), timeAt(event));
    else clock.seek(timeAt(event));
  },
  click({ target }) {
    const id = (target as Element).closest<HTMLElement>('[data-sortie]')?.dataset.sortie ?? '';
    if (isObjectId(id)) clock.select(id);
  },
});

/** Over the names at the left, the wheel scrolls as usual. */
function wheel(event: WheelEvent): void {
  if (!isOnAxis(event)) return;
  event.preventDefault();
  const sideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
  if (sideways) clock.pan((event.deltaX || event.deltaY) * secondsPerPixel.value);
  else clock.zoom(1.002 ** event.deltaY, timeAt(event));
}

const previewStyle = computed(() => {
  const share = clamp(((hover.time ?? 0) - clock.visible[0]) / (clock.visible[1] - clock.visible[0]), 0, 1);
  return {
    left: `${left.value + share * width.value}px`,
    top: `${top.value - 46}px`,
    translate: `${-Math.max(50, share * 100)}% -100%`,
  };
});
</script>

<template>
  <section
    class="timeline"
    aria-label="Timeline"
    @pointerdown="isOnAxis($event) && press($event)"
    @pointermove="hover.time = isOnAxis($event) ? timeAt($event) : null"
    @pointerleave="hover.time = null"
    @wheel="wheel"
  >
    <div class="rows">
      <TimelineRow class="ruler">
        <template #head>
          <TabsRoot v-model="shell.timelineTab">
            <TabsList aria-label="Below the events">
              <TabsTrigger value="sorties">Sorties</TabsTrigger>
              <TabsTrigger value="weather">Weather</TabsTrigger>
              <TabsTrigger value="flight">Flight</TabsTrigger>
              <TabsTrigger value="pair">Pair</TabsTrigger>
            </TabsList>
          </TabsRoot>
        </template>
        <span v-for="tick in ticks" :key="tick" class="tick figure dim" :style="{ left: leftOf(tick, clock.visible) }">
          {{ formatTime(tick, tickDecimals) }}
        </span>
      </TimelineRow>
      <EventLane name="Kills" :kinds="['kill', 'ruling']" :width="width" />
      <EventLane name="Landings" :kinds="['landing', 'take-off', 'go-around']" :width="width" />
      <EventLane name="Gates" :kinds="['gate']" :width="width" />
      <EventLane name="Notes" :kinds="['note']" :width="width" />
      <!-- Charts need the height more. -->
      <template v-if="shell.timelineTab === 'sorties'">
        <EventLane name="Text" :kinds="['chat', 'message']" :width="width" />
        <EventLane name="Camera" :kinds="['camera']" :width="width" />
        <EventLane name="Visibility and sky" :kinds="['visibility', 'clouds', 'light']" :width="width" />
        <EventLane name="Wind" :kinds="['wind']" :width="width" />
      </template>
    </div>
    <div class="rows lower" tabindex="0">
      <SortieLanes v-if="shell.timelineTab === 'sorties'" :width="width" />
      <WeatherCharts v-else-if="shell.timelineTab === 'weather'" />
      <FlightCharts v-else-if="shell.timelineTab === 'flight'" />
      <PairCharts v-else />
    </div>
    <div ref="axis" class="axis">
      <div v-if="clock.loop" class="loop" :style="boxOf(clock.loop, clock.visible)" />
      <div v-if="hover.time !== null" class="hovered" :style="{ left: leftOf(hover.time, clock.visible) }" />
      <TimeCursor :span="clock.visible" />
    </div>
    <HoverPreview v-if="hover.time !== null" :time="hover.time" :lines="hover.lines" :style="previewStyle" />
  </section>
</template>

<style scoped>
.timeline {
  --gutter: 220px;
  --scrollbar: 10px;
  position: relative;
  display: flex;
  flex-direction: column;
  height: 100%;
  touch-action: none;
}
/* A scrollbar of known width, always there, keeps every row on the same axis. */
.rows {
  display: flex;
  flex: none;
  flex-direction: column;
  overflow: hidden scroll;
  scrollbar-color: auto;
  scrollbar-width: auto;
}
.rows::-webkit-scrollbar {
  width: var(--scrollbar);
}
.rows::-webkit-scrollbar-thumb {
  border: 2px solid var(--panel);
  border-radius: 5px;
  background: var(--outline);
}
.lower {
  flex: 1;
  border-top: 1px solid var(--line);
}
.ruler {
  height: 24px;
}
[role='tab'] {
  height: 20px;
  padding: 0 5px;
}
.tick {
  position: absolute;
  inset-block: 5px 0;
  padding-left: 4px;
  border-left: 1px solid var(--outline);
  font-size: 11px;
}
.axis {
  position: absolute;
  inset: 0 var(--scrollbar) 0 var(--gutter);
  overflow: hidden;
  pointer-events: none;
}
.loop,
.hovered {
  position: absolute;
  inset-block: 0;
}
.loop {
  border-top: 3px solid var(--accent);
  background: rgb(255 200 87 / 12%);
}
.hovered {
  border-left: 1px solid var(--grip);
}
</style>
