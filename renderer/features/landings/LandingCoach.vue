<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import type { LandingReport } from '#shared/analysis/coach/landing-report';
import type { FlightList } from '#shared/analysis/comparison';
import { isLanding, type Landing } from '#shared/analysis/movements/types';
import { displayName } from '#shared/model/replay/pilots';
import { adviceSentences, callsInShorthand, describeCall, describeStability } from '#shared/text/landing-coach';
import { movementName } from '#shared/text/movements';
import { formatTime } from '#shared/text/units';
import { OVERLAY_COLOUR } from '../../common/charts/colours';
import ComparePicker from '../../common/ComparePicker.vue';
import FactTable from '../../common/FactTable.vue';
import { ink } from '../../common/ink';
import { useComparison } from '../../stores/comparison';
import { t, useSettings } from '../../stores/settings';

const ApproachPlots = defineAsyncComponent(() => import('./ApproachPlots.vue'));
const RunwayPlan = defineAsyncComponent(() => import('./RunwayPlan.vue'));

defineProps<{ report: LandingReport }>();
const settings = useSettings();
const comparison = useComparison();
const other = computed(() => comparison.landing?.report);

function landingsOf(flight: FlightList): { item: Landing; label: string; isChosen: boolean }[] {
  const names = new Map(flight.sorties.map((sortie) => [sortie.id, displayName(sortie)]));
  const chosen = comparison.landing?.flight.name === flight.name ? other.value?.landing : undefined;
  return flight.movements
    .filter(isLanding)
    .filter((item) => !comparison.isOpenLanding(flight, item))
    .map((item) => ({
      item,
      label: `${formatTime(item.time, 0)} ${names.get(item.aircraft)}: ${movementName(item, settings.locale)}, ${item.grade}`,
      isChosen: item.aircraft === chosen?.aircraft && item.time === chosen.time,
    }));
}
</script>

<template>
  <div class="finding">
    <p v-for="sentence in adviceSentences(report, settings.locale)" :key="sentence">{{ sentence }}</p>
  </div>
  <p v-if="report.stability" :class="report.stability.verdict === 'low' ? 'dim' : ''">
    {{ describeStability(report.stability, report, settings.locale) }}
  </p>
  <template v-if="report.calls.length">
    <h3>{{ t('landing.calls') }}</h3>
    <FactTable :facts="report.calls.map((call) => [t(`call.${call.place}`), describeCall(call, settings.locale)])" />
    <p class="dim shorthand" :title="t('landing.callsHint')">{{ callsInShorthand(report.calls) }}</p>
  </template>
  <ComparePicker
    what="landing"
    :items-of="landingsOf"
    @choose="comparison.chooseLanding"
    @clear="comparison.landing = null"
  />
  <p v-if="other" :style="{ color: ink(OVERLAY_COLOUR) }">━ {{ comparison.overlay?.name }}</p>
  <ApproachPlots v-if="report.landing.kind !== 'vertical'" :report :other />
  <RunwayPlan v-if="report.outlines" :report :other />
</template>

<style scoped>
.shorthand {
  text-align: right;
  word-spacing: 6px;
}

.finding p + p {
  margin-top: 5px;
}
</style>
