<script setup lang="ts">
import { computed } from 'vue';
import { withoutRoutine, type LogKind } from '#shared/text/log';
import { formatTime } from '#shared/text/units';
import { ink } from '../../common/ink';
import { LOG_KINDS } from '../../common/log-kinds';
import { boxOf } from '../../common/time-axis';
import TimelineRow from '../../common/TimelineRow.vue';
import { useDocument } from '../../stores/document';
import { useHover } from '../../stores/hover';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { t } from '../../stores/settings';
import { useVisibleRange } from '../../stores/visible-range';
import { clusterTimes, type Cluster } from './clusters';

const props = defineProps<{ name: string; kinds: LogKind[]; width: number }>();
const doc = useDocument();
const playback = usePlayback();
const range = useVisibleRange();
const selection = useSelection();
const hover = useHover();

const MARK_PIXELS = 26;
/** A mark spells itself out if it has this much room before the next. */
const CAPTION_PIXELS = 90;
const MOST_LINES = 6;

const entries = computed(() =>
  withoutRoutine(
    doc.log.filter(
      ({ kind, objects }) => props.kinds.includes(kind) && (!objects.length || selection.keeps(...objects)),
    ),
  ),
);
const times = computed(() => entries.value.map(({ time }) => time));

const marks = computed(() => {
  const perPixel = (range.span[1] - range.span[0]) / Math.max(1, props.width);
  return clusterTimes(times.value, range.span, MARK_PIXELS * perPixel).map((cluster, i, all) => {
    const until = all[i + 1]?.time ?? range.span[1];
    const { kind, text } = entries.value[cluster.first];
    const roomy = cluster.count === 1 && until - cluster.time > CAPTION_PIXELS * perPixel;
    return {
      cluster,
      text,
      caption: roomy ? text : '',
      style: { ...boxOf([cluster.time, until], range.span), '--colour': ink(LOG_KINDS[kind].colour) },
    };
  });
});

function preview({ first, count }: Cluster): void {
  const lines = entries.value
    .slice(first, first + Math.min(count, MOST_LINES))
    .map(({ time, text }) => `${formatTime(time, 0)}  ${text}`);
  hover.lines = count > MOST_LINES ? [...lines, t('timeline.more', { count: count - MOST_LINES })] : lines;
}

/** Seeks, and opens up a cluster whose marks can be told apart. */
function go({ first, count, time }: Cluster): void {
  const spread = times.value[first + count - 1] - time;
  if (spread > 0) range.show([time - spread, time + 2 * spread]);
  playback.seek(time);
  hover.lines = [];
}
</script>

<template>
  <TimelineRow v-if="entries.length" class="event-lane" role="group" :aria-label="t('timeline.lane', { name })">
    <template #head>
      <component :is="LOG_KINDS[kinds[0]].icon" :size="12" :style="{ color: ink(LOG_KINDS[kinds[0]].colour) }" />
      <span class="dim">{{ name }}</span>
    </template>
    <div v-for="{ cluster, text, caption, style } in marks" :key="cluster.first" class="mark" :style="style">
      <button
        tabindex="-1"
        :class="{ many: cluster.count > 1 }"
        :aria-label="cluster.count > 1 ? t('timeline.events', { count: cluster.count }) : text"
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
