<script setup lang="ts">
import { computed } from 'vue';
import type { ShotReport } from '#shared/analysis/coach/shot-report';
import { describeReach, formatRange } from '#shared/text/coach';
import { boxOf, leftOf } from '../../common/time-axis';
import { t, useSettings } from '../../stores/settings';
import type { Span } from '../../stores/visible-range';

const props = defineProps<{ report: ShotReport }>();
const settings = useSettings();

const ranges = computed(() => {
  const least = props.report.minRange ?? 0;
  return { least, turnAway: Math.max(least, props.report.turnAwayRange ?? 0), greatest: props.report.maxRange ?? 0 };
});
const axis = computed((): Span => [0, 1.08 * Math.max(props.report.range, ranges.value.greatest)]);
const format = (metres: number | null): string => (metres === null ? '–' : formatRange(metres, settings.locale));
</script>

<template>
  <div class="bar" role="img" :aria-label="describeReach(report, settings.locale)">
    <i class="escapable" :style="boxOf([ranges.least, ranges.greatest], axis)" />
    <i class="inside" :style="boxOf([ranges.least, ranges.turnAway], axis)" />
    <b :style="{ left: leftOf(report.range, axis) }"
      ><span :style="{ translate: `-${leftOf(report.range, axis)}` }">{{
        t('reach.launch', { range: format(report.range) })
      }}</span></b
    >
  </div>
  <table>
    <tbody>
      <tr>
        <th>{{ t('reach.least') }}</th>
        <td>{{ format(report.minRange) }}</td>
      </tr>
      <tr>
        <th><i class="key inside" /> {{ t('reach.turnAway') }}</th>
        <td>{{ format(report.turnAwayRange) }}</td>
      </tr>
      <tr>
        <th><i class="key escapable" /> {{ t('reach.greatest') }}</th>
        <td>{{ format(report.maxRange) }}</td>
      </tr>
    </tbody>
  </table>
  <p v-if="report.minRangeWithoutLock !== report.minRange" class="dim">
    {{ t('reach.withoutLock', { range: format(report.minRangeWithoutLock) }) }}
  </p>
</template>

<style scoped>
.bar {
  position: relative;
  height: 14px;
  margin: 26px 0 8px;
  background: var(--raised);
}

.bar > * {
  position: absolute;
  inset-block: 0;
}

.key {
  display: inline-block;
  width: 10px;
  height: 10px;
}

.inside {
  background: var(--accent);
}

.escapable {
  background: repeating-linear-gradient(135deg, var(--accent) 0 1.5px, transparent 1.5px 5px);
}

.bar b {
  inset-block: -5px -3px;
  border-left: 2px solid var(--text);
}

b span {
  position: absolute;
  bottom: 100%;
  white-space: nowrap;
}
</style>
