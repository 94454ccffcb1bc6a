<script setup lang="ts">
import { computed } from 'vue';
import type { LogKind } from '#shared/replay/log';
import { formatTime } from '#shared/units';
import { ink } from '../common/ink';
import { LOG_KINDS } from '../common/log-kinds';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { boxOf } from './axis';
import { clusterTimes, type Cluster } from './clusters';
import { useHover } from './hover';
import TimelineRow from './TimelineRow.vue';

const props = defineProps<{ name: string; kinds: LogKind[]; width: number }>();
const replays = useReplay();
const clock = useClock();
const hover = useHover();

const MARK_PIXELS = 26;
/** A mark spells itself out if it has this much room before the next. */
const CAPTION_PIXELS = 90;
const MOST_LINES = 6;

const entries = computed(() => replays.log.filter(({ kind }) => props.kinds.includes(kind)));
const times = computed(() => entries.value.map(({ time }) => time));

const marks = computed(() => {
  const perPixel = (clock.visible[1] - clock.visible[0]) / Math.max(1, props.width);
  return clusterTimes(times.value, clock.visible, MARK_PIXELS * perPixel).map((cluster, i, all) => {
    const until = all[i + 1]?.time ?? clock.visible[1];
    const { kind, text } = entries.value[cluster.first];
    const roomy = cluster.count === 1 && until - cluster.time > CAPTION_PIXELS * perPixel;
    return {
      cluster,
      text,
      caption: roomy ? text : '',
      style: { ...boxOf([cluster.time, until], clock.visible), '--colour': ink(LOG_KINDS[kind].colour) },
    };
  });
});

function preview({ first, count }: Cluster): void {
  const lines = entries.value
    .slice(first, first + Math.min(count, MOST_LINES))
    .map(({ time, text }) => `${formatTime(time, 0)}  ${text}`);
  hover.lines = count > MOST_LINES ? [...lines, `and ${count - MOST_LINES} more`] : lines;
}

/** Seeks, and opens up a cluster whose marks can be told apart. */
function go({ first, count, time }: Cluster): void {
  const spread = times.value[first + count - 1] - time;
  if (spread > 0) clock.show([time - spread, time + 2 * spread]);
  clock.seek(time);
  hover.lines = [];
}
</script>

<template>
  <TimelineRow v-if="entries.length" class="event-lane" role="group" :aria-label="`${name} lane`">
    <template #head>
      <component :is="LOG_KINDS[kinds[0]].icon" :size="12" :style="{ color: ink(LOG_KINDS[kinds[0]].colour) }" />
      <span class="dim">{{ name }}</span>
    </template>
    <div v-for="{ cluster, text, caption, style } in marks" :key="cluster.first" class="mark" :style="style">
      <button
        tabindex="-1"
        :class="{ many: cluster.count > 1 }"
        :aria-label="cluster.count > 1 ? `${cluster.count} events` : text"
        @pointerenter="preview(cluster)"
        @pointerleave="hover.lines = []"
        @pointerdown.stop
        @click="go(cluster)"
      >
        {{ cluster.count > 999 ? `${Math.floor(cluster.count / 1000)}k` : cluster.count > 1 ? cluster.count : '' }}
      </button>
      <span v-if="caption" class="clipped dim">{{ caption }}</span>
    </div>
  </TimelineRow>
</template>

<style scoped>
.event-lane {
  height: 16px;
}
.mark {
  position: absolute;
  display: flex;
  align-items: center;
  gap: 4px;
  height: 100%;
  font-size: 10.5px;
}
button,
button:hover {
  flex: none;
  min-width: 7px;
  height: 11px;
  padding: 0;
  border-radius: 0 4px 4px 0;
  background: var(--colour);
  color: var(--ground);
  font-size: 9.5px;
  font-weight: 700;
}
button.many {
  padding: 0 3px;
}
</style>
