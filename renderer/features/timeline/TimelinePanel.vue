<script setup lang="ts">
import { useElementBounding } from '@vueuse/core';
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed, useTemplateRef } from 'vue';
import { clamp } from '#shared/geometry/scalar';
import { isObjectId } from '#shared/model/replay/model';
import { formatTime } from '#shared/text/units';
import { onDrag, onPinch } from '../../common/drag';
import { boxOf, leftOf, tickTimes, timeUnder } from '../../common/time-axis';
import TimelineRow from '../../common/TimelineRow.vue';
import { useCoach } from '../../stores/coach';
import { useHover } from '../../stores/hover';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { t } from '../../stores/settings';
import { useShell } from '../../stores/shell';
import { useVisibleRange } from '../../stores/visible-range';
import EventLane from './EventLane.vue';
import FlareLane from './FlareLane.vue';
import HoverPreview from './HoverPreview.vue';
import SortieLanes from './SortieLanes.vue';
import TimeCursor from './TimeCursor.vue';

defineSlots<Record<string, () => unknown>>();

const playback = usePlayback();
const range = useVisibleRange();
const selection = useSelection();
const shell = useShell();
const hover = useHover();
const axis = useTemplateRef('axis');
const { left, top, width } = useElementBounding(axis);

const TICK_PIXELS = 80;
const ticks = computed(() => tickTimes(range.span, width.value / TICK_PIXELS));
const tickDecimals = computed(() => (ticks.value[1] - ticks.value[0] < 1 ? 1 : 0));
const secondsPerPixel = computed(() => (range.span[1] - range.span[0]) / width.value);

const timeAt = (event: MouseEvent): number =>
  axis.value ? clamp(timeUnder(event, axis.value, range.span), ...range.span) : 0;
const isOnAxis = ({ clientX }: MouseEvent): boolean => clientX >= left.value && clientX <= left.value + width.value;

const press = onDrag({
  start(event) {
    if (event.button === 0 && !event.shiftKey) playback.seek(timeAt(event));
  },
  move(event, first) {
    if (first.button !== 0) range.pan(-event.movementX * secondsPerPixel.value);
    else if (first.shiftKey) playback.setLoop(timeAt(first), timeAt(event));
    else playback.seek(timeAt(event));
  },
  click({ target }) {
    const id = (target as Element).closest<HTMLElement>('[data-sortie]')?.dataset.sortie ?? '';
    if (isObjectId(id)) selection.select(id);
  },
});

const pinch = onPinch((factor) => range.zoom(factor, playback.time));

/** Over the names at the left, the wheel scrolls as usual. */
function wheel(event: WheelEvent): void {
  if (!isOnAxis(event)) return;
  event.preventDefault();
  const sideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
  if (sideways) range.pan((event.deltaX || event.deltaY) * secondsPerPixel.value);
  else range.zoom(1.002 ** event.deltaY, timeAt(event));
}

const previewStyle = computed(() => {
  const share = clamp(((hover.time ?? 0) - range.span[0]) / (range.span[1] - range.span[0]), 0, 1);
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
    :aria-label="t('timeline.label')"
    @pointerdown="isOnAxis($event) && press($event)"
    @pointermove="hover.time = isOnAxis($event) ? timeAt($event) : null"
    @pointerleave="hover.time = null"
    @wheel="wheel"
    @touchmove="pinch"
  >
    <div class="rows">
      <TimelineRow class="ruler">
        <template #head>
          <!-- On a phone they lie over the time axis. -->
          <TabsRoot v-model="shell.timelineTab" @pointerdown.stop @pointermove.stop>
            <TabsList :aria-label="t('timeline.tabs')">
              <TabsTrigger value="sorties">{{ t('sorties') }}</TabsTrigger>
              <TabsTrigger value="weather">{{ t('timeline.weather') }}</TabsTrigger>
              <TabsTrigger value="flight">{{ t('timeline.flight') }}</TabsTrigger>
              <TabsTrigger value="pair">{{ t(useCoach().formation ? 'timeline.places' : 'pair') }}</TabsTrigger>
            </TabsList>
          </TabsRoot>
        </template>
        <span v-for="tick in ticks" :key="tick" class="tick figure dim" :style="{ left: leftOf(tick, range.span) }">
          {{ formatTime(tick, tickDecimals) }}
        </span>
      </TimelineRow>
      <EventLane :name="t('kills')" :kinds="['kill', 'ruling']" :width="width" />
      <EventLane :name="t('landings')" :kinds="['landing', 'take-off', 'go-around']" :width="width" />
      <EventLane :name="t('timeline.gates')" :kinds="['gate']" :width="width" />
      <EventLane :name="t('notes')" :kinds="['note']" :width="width" />
      <FlareLane />
      <!-- Charts need the height more. -->
      <template v-if="shell.timelineTab === 'sorties'">
        <EventLane :name="t('timeline.text')" :kinds="['chat', 'message']" :width="width" />
        <EventLane :name="t('timeline.sky')" :kinds="['visibility', 'clouds', 'light']" :width="width" />
        <EventLane :name="t('timeline.wind')" :kinds="['wind']" :width="width" />
      </template>
    </div>
    <div class="rows lower" tabindex="0">
      <SortieLanes v-if="shell.timelineTab === 'sorties'" :width="width" />
      <slot v-else :name="shell.timelineTab" />
    </div>
    <div ref="axis" class="axis">
      <div v-if="playback.loop" class="loop" :style="boxOf(playback.loop, range.span)" />
      <div v-if="hover.time !== null" class="hovered" :style="{ left: leftOf(hover.time, range.span) }" />
      <TimeCursor :span="range.span" />
    </div>
    <HoverPreview
      class="preview"
      v-if="hover.time !== null"
      :time="hover.time"
      :lines="hover.lines"
      :style="previewStyle"
    />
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
@media (max-width: 760px), (max-height: 480px) {
  .timeline {
    --gutter: 108px;
    padding-top: 28px;
    touch-action: pan-y;
  }

  .rows {
    touch-action: pan-y;
  }

  .timeline [role='tablist'] {
    position: absolute;
    inset: 4px 8px auto;
    font-size: 13px;
  }

  .timeline [role='tab'] {
    flex: 1;
  }

  .timeline .preview {
    display: none;
  }

  .timeline .axis {
    top: 28px;
  }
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
