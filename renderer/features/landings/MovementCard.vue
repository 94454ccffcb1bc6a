<script setup lang="ts">
import { computed } from 'vue';
import { isLanding, type Movement } from '#shared/analysis/movements/types';
import { describeOutcome } from '#shared/text/movements';
import { formatTime } from '#shared/text/units';
import FactTable from '../../common/FactTable.vue';
import ObjectName from '../../common/ObjectName.vue';
import ClipButton from '../../scene/ClipButton.vue';
import { movementHighlight } from '../../scene/highlights';
import { useCoach } from '../../stores/coach';
import { t, useSettings } from '../../stores/settings';
import LandingCoach from './LandingCoach.vue';
import { factsOf, ruleFor, touchdownFacts, whyUnjudged } from './movement-facts';

const props = defineProps<{ movement: Movement }>();
const coach = useCoach();
const settings = useSettings();

const facts = computed(() => [
  ...factsOf(props.movement, settings.locale),
  ...(coach.landing ? touchdownFacts(coach.landing, settings.locale) : []),
]);
</script>

<template>
  <article class="card" tabindex="0" :aria-busy="coach.landing === undefined">
    <h2>
      <time class="figure dim">{{ formatTime(movement.time, 0) }}</time><ObjectName :id="movement.aircraft" />
    </h2>
    <div class="outcome">
      <p>{{ describeOutcome(movement, settings.locale) }}</p>
      <ClipButton :highlight="movementHighlight(movement)" />
    </div>
    <p v-if="isLanding(movement) && movement.unjudged.length" class="warning">
      {{ whyUnjudged(movement, settings.locale) }}
    </p>
    <LandingCoach v-if="coach.landing" :report="coach.landing" />
    <h3 v-if="isLanding(movement)">{{ t('landing.atTouch') }}</h3>
    <FactTable :facts="facts.map(([name, value]) => [`≈ ${name}`, value])" />
    <p v-if="isLanding(movement)" class="dim">{{ ruleFor(movement, settings.locale) }}</p>
  </article>
</template>

<style scoped>
.outcome {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 6px;
}

.outcome p::first-letter {
  text-transform: uppercase;
}
</style>
