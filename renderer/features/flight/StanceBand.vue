<script setup lang="ts">
import { computed } from 'vue';
import { ink } from '../../common/ink';
import { boxOf, leftOf } from '../../common/time-axis';
import TimelineRow from '../../common/TimelineRow.vue';
import { t } from '../../stores/settings';
import { useVisibleRange } from '../../stores/visible-range';
import type { PairFigure } from './channels';
import { PAIR_MARKS, stanceSpans, type PairMark } from './pair-marks';
import type { Table } from './tables';

const props = defineProps<{ table: Table<PairFigure>; marks: PairMark[] }>();
const range = useVisibleRange();
const spans = computed(() => stanceSpans(props.table));
const shown = computed(() => spans.value.filter(({ span }) => span[1] > range.span[0] && span[0] < range.span[1]));
</script>

<template>
  <TimelineRow class="band" role="group" :aria-label="t('stance.label')">
    <template #head
      ><span v-for="(mark, kind) in PAIR_MARKS" :key="kind" class="dim key"
        >{{ mark }} {{ t(`pairMark.${kind}`) }}</span
      ></template
    >
    <div
      v-for="{ stance, span } in shown"
      :key="span[0]"
      class="stance"
      :class="stance"
      :style="boxOf(span, range.span)"
      :title="t(`stance.${stance}`)"
    >
      {{ t(`stance.${stance}`) }}
    </div>
    <i
      v-for="({ time, kind, colour }, i) in marks"
      :key="i"
      :style="{ left: leftOf(time, range.span), color: ink(colour) }"
      :title="t(`pairMark.${kind}`)"
      >{{ PAIR_MARKS[kind] }}</i
    >
  </TimelineRow>
</template>

<style scoped>
.band {
  height: 28px;
}

.key {
  font-size: 10.5px;
  white-space: nowrap;
}

.stance {
  position: absolute;
  bottom: 0;
  height: 14px;
  overflow: hidden;
  background: var(--raised);
  font-size: 10px;
  text-indent: 4px;
  white-space: nowrap;
}

.offensive {
  background: color-mix(in srgb, #2fcfc4 38%, var(--ground));
}

.defensive {
  background: color-mix(in srgb, var(--danger) 38%, var(--ground));
}

i {
  position: absolute;
  top: 0;
  font-size: 11px;
  font-style: normal;
  line-height: 13px;
  translate: -50%;
}
</style>
