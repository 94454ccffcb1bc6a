<script setup lang="ts">
import type { Pilot } from '#shared/model/replay/pilots';
import { useDocument } from '../stores/document';
import { t } from '../stores/settings';
import { fieldOf } from './field';

const pilot = defineModel<Pilot | null>({ required: true });
const doc = useDocument();

function choose(event: Event): void {
  pilot.value = doc.pilots.find(({ key }) => key === fieldOf(event).value) ?? null;
}
</script>

<template>
  <select :value="pilot?.key ?? ''" :aria-label="t('pilot.label')" @change="choose">
    <option value="">{{ t('pilot.all') }}</option>
    <option v-for="{ key, name } in doc.pilots" :key="key" :value="key">{{ name }}</option>
  </select>
</template>
