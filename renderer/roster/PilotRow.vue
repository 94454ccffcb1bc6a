<script setup lang="ts">
import { computed } from 'vue';
import { flewAs, shortType, sortieAt, type Pilot } from '#shared/replay/pilots';
import { isPresent, lifetime, stateAt } from '#shared/replay/pose';
import { isFalling } from '#shared/replay/track';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';

const props = defineProps<{ pilot: Pilot }>();
const replays = useReplay();
const clock = useClock();

const sortie = computed(() => sortieAt(props.pilot, clock.coarseTime));
const current = computed(() => flewAs(props.pilot, clock.subjectId));

/** Empty while the pilot is in the aircraft and it can fly. */
const absence = computed(() => {
  const span = lifetime(sortie.value);
  if (!span) return '';
  if (isPresent(sortie.value, clock.coarseTime))
    return isFalling(stateAt(sortie.value, clock.coarseTime)) ? 'falling' : '';
  const fate = replays.debrief?.sorties[Number(sortie.value.id.slice(1))]?.fate.kind;
  return clock.coarseTime < span[0] ? 'not up yet' : fate && fate !== 'survived' ? fate.replace('-', ' ') : 'out';
});
</script>

<template>
  <button
    class="row"
    :class="{ dim: absence, second: flewAs(pilot, clock.second) }"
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
