<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { isLanding, type Movement } from '#shared/analysis/movements/types';
import { describeMovement } from '#shared/text/movements';
import { formatTime } from '#shared/text/units';
import FactTable from '../../common/FactTable.vue';
import ObjectName from '../../common/ObjectName.vue';
import { useDocument } from '../../stores/document';
import { useSettings } from '../../stores/settings';
import { factsOf, ruleFor, whyUnjudged } from './movement-facts';

const ApproachPlots = defineAsyncComponent(() => import('./ApproachPlots.vue'));

defineProps<{ movement: Movement }>();
const doc = useDocument();
const settings = useSettings();
</script>

<template>
  <article class="card" tabindex="0">
    <h2>
      <time class="figure dim">{{ formatTime(movement.time, 0) }}</time><ObjectName :id="movement.aircraft" />
    </h2>
    <p class="finding">{{ describeMovement(doc.replay, movement, settings.locale) }}</p>
    <template v-if="isLanding(movement)">
      <p class="dim">{{ ruleFor(movement, settings.locale) }}</p>
      <p v-if="movement.unjudged.length" class="warning">{{ whyUnjudged(movement, settings.locale) }}</p>
    </template>
    <FactTable :facts="factsOf(movement, settings.locale).map(([name, value]) => [`≈ ${name}`, value])" />
    <ApproachPlots v-if="isLanding(movement) && movement.kind !== 'vertical'" :landing="movement" />
  </article>
</template>
