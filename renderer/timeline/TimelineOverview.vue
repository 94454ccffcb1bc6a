<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { onDrag } from '../common/drag';
import { ink } from '../common/ink';
import { LOG_KINDS } from '../common/log-kinds';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { boxOf, leftOf, timeUnder } from './axis';
import { clusterTimes } from './clusters';
import TimeCursor from './TimeCursor.vue';

const clock = useClock();
const replays = useReplay();
const strip = useTemplateRef('strip');

const MOST_MARKS = 300;
const kills = computed(() => {
  const times = replays.log.filter(({ kind }) => kind === 'kill').map(({ time }) => time);
  return clusterTimes(times, clock.whole, (clock.whole[1] - clock.whole[0]) / MOST_MARKS);
});

const timeAt = (event: MouseEvent): number => (strip.value ? timeUnder(event, strip.value, clock.whole) : 0);

const press = onDrag({
  click: (event) => clock.seek(timeAt(event)),
  move(event, first) {
    const [from, to] = clock.visible;
    const { edge } = (first.target as HTMLElement).dataset;
    const time = Math.max(timeAt(event), clock.whole[0]);
    if (edge === 'from') clock.show([Math.min(time, to - 1), to]);
    else if (edge === 'to') clock.show([from, Math.min(time, clock.whole[1])]);
    else if (clock.isZoomed) clock.pan(time - (from + to) / 2);
    else clock.seek(time);
  },
});
</script>

<template>
  <div
    ref="strip"
    class="overview"
    role="group"
    aria-label="Overview"
    title="The whole replay: click to seek, drag the frame to pan and its ends to zoom"
    @pointerdown="press"
  >
    <i
      v-for="{ time } in kills"
      :key="time"
      :style="{ left: leftOf(time, clock.whole), background: ink(LOG_KINDS.kill.colour) }"
    />
    <div v-if="clock.loop" class="loop" :style="boxOf(clock.loop, clock.whole)" />
    <div class="frame" :style="boxOf(clock.visible, clock.whole)"><b data-edge="from" /><b data-edge="to" /></div>
    <TimeCursor :span="clock.whole" />
  </div>
</template>

<style scoped>
.overview {
  position: relative;
  flex: 1;
  height: 20px;
  overflow: hidden;
  border-radius: 4px;
  background: var(--ground);
  touch-action: none;
}
i,
b,
.loop,
.frame {
  position: absolute;
  inset-block: 0;
}
i {
  inset-block: 6px;
  width: 2px;
  opacity: 0.8;
}
.loop {
  background: rgb(255 200 87 / 25%);
}
.frame {
  min-width: 12px;
  border: 1px solid var(--grip);
  border-radius: 4px;
  background: var(--wash);
  cursor: grab;
}
b {
  width: 5px;
  background: var(--grip);
  cursor: ew-resize;
}
b:last-child {
  right: 0;
}
</style>
