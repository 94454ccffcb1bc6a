<script setup lang="ts">
import { computed } from 'vue';
import { shortType, sortieAt, type Pilot } from '#shared/replay/pilots';
import { isPresent, lifetime, stateAt } from '#shared/replay/pose';
import { isFalling } from '#shared/replay/track';
import { useClock } from '../stores/clock';

const props = defineProps<{ pilot: Pilot }>();
const clock = useClock();

const sortie = computed(() => sortieAt(props.pilot, clock.coarseTime));
const current = computed(() => props.pilot.sorties.some(({ id }) => id === clock.subjectId));

/** Empty while the pilot is in the aircraft and it can fly. */
const absence = computed(() => {
  const span = lifetime(sortie.value);
  if (!span) return '';
  if (isPresent(sortie.value, clock.coarseTime))
    return isFalling(stateAt(sortie.value, clock.coarseTime)) ? 'falling' : '';
  return clock.coarseTime < span[0] ? 'not up yet' : 'out';
});
</script>

<template>
  <button
    class="row"
    :class="{ dim: absence, second: pilot.sorties.some(({ id }) => id === clock.second) }"
    :aria-current="current"
    :title="`${pilot.name}, ${sortie.type}`"
    @click="clock.pick(sortie.id, $event)"
  >
    <span class="clipped name">{{ pilot.name }}</span>
    <span v-if="absence || sortie.name" class="clipped dim detail">{{ absence || shortType(sortie) }}</span>
  </button>
</template>

<style scoped>
.row {
  height: 24px;
}
.second {
  box-shadow: inset 3px 0 var(--accent);
}
.detail {
  flex: 1 1 0;
  font-size: 11px;
  text-align: right;
}
</style>
