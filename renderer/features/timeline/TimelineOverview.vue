<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { onDrag } from '../../common/drag';
import { ink } from '../../common/ink';
import { LOG_KINDS } from '../../common/log-kinds';
import { boxOf, leftOf, timeUnder } from '../../common/time-axis';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';
import { t } from '../../stores/settings';
import { useVisibleRange } from '../../stores/visible-range';
import { clusterTimes } from './clusters';
import TimeCursor from './TimeCursor.vue';

const playback = usePlayback();
const range = useVisibleRange();
const doc = useDocument();
const strip = useTemplateRef('strip');

const MOST_MARKS = 300;
const kills = computed(() => {
  const times = doc.log.filter(({ kind }) => kind === 'kill').map(({ time }) => time);
  return clusterTimes(times, range.whole, (range.whole[1] - range.whole[0]) / MOST_MARKS);
});

const timeAt = (event: MouseEvent): number => (strip.value ? timeUnder(event, strip.value, range.whole) : 0);

const press = onDrag({
  click: (event) => playback.seek(timeAt(event)),
  move(event, first) {
    const [from, to] = range.span;
    const { edge } = (first.target as HTMLElement).dataset;
    const time = Math.max(timeAt(event), range.whole[0]);
    if (edge === 'from') range.show([Math.min(time, to - 1), to]);
    else if (edge === 'to') range.show([from, Math.min(time, range.whole[1])]);
    else if (range.isZoomed) range.pan(time - (from + to) / 2);
    else playback.seek(time);
  },
});
</script>

<template>
  <div
    ref="strip"
    class="overview"
    role="group"
    :aria-label="t('timeline.overview')"
    :title="t('timeline.overviewHint')"
    @pointerdown="press"
  >
    <i
      v-for="{ time } in kills"
      :key="time"
      :style="{ left: leftOf(time, range.whole), background: ink(LOG_KINDS.kill.colour) }"
    />
    <div v-if="playback.loop" class="loop" :style="boxOf(playback.loop, range.whole)" />
    <div class="frame" :style="boxOf(range.span, range.whole)"><b data-edge="from" /><b data-edge="to" /></div>
    <TimeCursor :span="range.whole" />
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
