<script setup lang="ts">
import { computed } from 'vue';
import type { Debrief, Shot } from '#shared/analysis/debrief';
import { describeLock, describeReach, formatRange, type Fact } from '#shared/text/coach';
import { nameOf } from '#shared/text/names';
import { describeOutcome } from '#shared/text/shots';
import { formatIn, formatTime, UNITS } from '#shared/text/units';
import FactTable from '../../common/FactTable.vue';
import ObjectName from '../../common/ObjectName.vue';
import { useReview } from '../../scene/review-store';
import { useCoach } from '../../stores/coach';
import { useDocument } from '../../stores/document';
import { t, useSettings } from '../../stores/settings';
import ReachBar from './ReachBar.vue';

const props = defineProps<{ debrief: Debrief; launch: number }>();
const doc = useDocument();
const settings = useSettings();
const coach = useCoach();
const review = useReview();

const shot = computed(() => props.debrief.shots.find(({ launch }) => launch === props.launch));
const loss = computed(() => props.debrief.losses.find((one) => one.shot === props.launch));

function factsOf({ geometry, altitude, timeOfFlight }: Shot): Fact[] {
  const { speed, altitude: height } = UNITS[settings.units];
  const atLaunch: Fact[] = geometry
    ? [
        [t('column.range'), formatRange(geometry.range, settings.locale)],
        [t('column.aspect'), `${Math.round(geometry.aspect)}°`],
        [t('column.closure'), formatIn(geometry.closure, speed)],
        [t('shots.targetAltitude'), formatIn(geometry.targetAltitude, height)],
      ]
    : [];
  return [
    ...atLaunch,
    [t('shots.altitude'), formatIn(altitude, height)],
    [t('shots.timeOfFlight'), t('death.seconds', { seconds: timeOfFlight.toFixed(1) })],
  ];
}
</script>

<template>
  <article v-if="shot" class="card" tabindex="0" :aria-busy="coach.shot === undefined">
    <h2>
      <ObjectName :id="shot.shooter" /><template v-if="shot.target"
        ><span class="dim">→</span><ObjectName :id="shot.target"
      /></template>
    </h2>
    <p>
      <time class="figure dim">{{ formatTime(shot.time) }}</time> {{ shot.weapon }} ·
      {{ describeOutcome(doc.replay, shot, settings.locale) }}
    </p>
    <p v-if="shot.missDistanceRange" class="dim">{{ t('shots.lockHint') }}</p>
    <template v-if="coach.shot">
      <p class="finding">
        {{ describeReach(coach.shot, settings.locale) }} {{ describeLock(coach.shot, settings.locale) }}
      </p>
      <p v-if="!shot.target" class="dim">
        {{ t('shots.assumedTarget', { name: nameOf(doc.replay, coach.shot.target, settings.locale) }) }}
      </p>
      <ReachBar v-if="coach.shot.maxRange" :report="coach.shot" />
    </template>
    <h3>≈ {{ t('shots.atLaunch') }}</h3>
    <FactTable :facts="factsOf(shot)" />
    <button v-if="loss" class="outlined" @click="review.showLoss(loss)">{{ t('shots.victimsSide') }}</button>
  </article>
</template>
