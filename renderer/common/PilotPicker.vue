<script setup lang="ts">
import { watch } from 'vue';
import type { Pilot } from '#shared/replay/pilots';
import { useReplay } from '../stores/replay';
import { fieldOf } from './field';

const pilot = defineModel<Pilot | null>({ required: true });
const replays = useReplay();

function choose(event: Event): void {
  pilot.value = replays.pilots.find(({ key }) => key === fieldOf(event).value) ?? null;
}

watch(
  () => replays.opened,
  () => (pilot.value = null),
);
</script>

<template>
  <select :value="pilot?.key ?? ''" aria-label="Pilot" @change="choose">
    <option value="">All pilots</option>
    <option v-for="{ key, name } in replays.pilots" :key="key" :value="key">{{ name }}</option>
  </select>
</template>
