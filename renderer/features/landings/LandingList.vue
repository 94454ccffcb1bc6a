<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue';
import type { Debrief } from '#shared/analysis/debrief';
import { isLanding, listed, type Movement } from '#shared/analysis/movements/types';
import { commaList } from '#shared/text/locale';
import { faultNames, movementName } from '#shared/text/movements';
import { formatTime } from '#shared/text/units';
import ObjectName from '../../common/ObjectName.vue';
import { useReview } from '../../scene/review-store';
import { t, useSettings } from '../../stores/settings';
import { factsOf, ruleFor, whyUnjudged } from './movement-facts';

const ApproachPlots = defineAsyncComponent(() => import('./ApproachPlots.vue'));

const props = defineProps<{ debrief: Debrief }>();
const settings = useSettings();
const review = useReview();
const movements = computed(() => listed(props.debrief.movements));
const clicked = ref<number | null>(null);
const open = computed(() => clicked.value ?? movements.value.findIndex(isLanding));

function go(movement: Movement, i: number): void {
  clicked.value = i;
  review.showMovement(movement);
}
</script>

<template>
  <div class="list">
    <p v-if="!movements.length" class="empty">{{ t('landing.empty') }}</p>
    <section v-for="(movement, i) in movements" :key="i">
      <button class="row entry" :aria-current="i === open" @click="go(movement, i)">
        <span class="heading">
          <time class="figure dim">{{ formatTime(movement.time, 0) }}</time>
          <ObjectName :id="movement.aircraft" />
          <b
            v-if="isLanding(movement)"
            class="grade"
            :class="{ partial: movement.unjudged.length }"
            :aria-label="t(movement.unjudged.length ? 'landing.partGrade' : 'landing.grade', { grade: movement.grade })"
            >{{ movement.grade }}</b
          >
        </span>
        <small class="clipped dim">
          {{
            commaList(
              [
                movementName(movement, settings.locale),
                ...(isLanding(movement) ? faultNames(movement, settings.locale) : []),
              ],
              settings.locale,
            )
          }}
        </small>
      </button>
      <article v-if="i === open">
        <template v-if="isLanding(movement)">
          <p class="dim rule">{{ ruleFor(movement, settings.locale) }}</p>
          <p v-if="movement.unjudged.length" class="warning rule">{{ whyUnjudged(movement, settings.locale) }}</p>
        </template>
        <table>
          <tbody>
            <tr v-for="[name, value] in factsOf(movement, settings.locale)" :key="name">
              <th>≈ {{ name }}</th>
              <td>{{ value }}</td>
            </tr>
          </tbody>
        </table>
        <ApproachPlots v-if="isLanding(movement) && movement.kind !== 'vertical'" :landing="movement" />
      </article>
    </section>
  </div>
</template>

<style scoped>
.list {
  overflow: hidden auto;
}
button.entry {
  height: 42px;
}
.rule {
  margin: -6px 0 10px;
  font-size: 11.5px;
}

.grade {
  margin-left: auto;
  padding: 0 7px;
  border-radius: 4px;
  background: var(--accent);
  color: var(--ground);
}
.partial {
  outline: 1px dashed var(--accent);
  outline-offset: -1px;
  background: none;
  color: var(--accent);
}
</style>
