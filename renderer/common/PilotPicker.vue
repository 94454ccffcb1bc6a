<script setup lang="ts">
import { useDocument } from '../stores/document';
import { useSelection } from '../stores/selection';
import { t } from '../stores/settings';
import { fieldOf } from './field';

const doc = useDocument();
const selection = useSelection();

function choose(event: Event): void {
  selection.choosePilot(doc.pilots.find(({ key }) => key === fieldOf(event).value) ?? null);
}
</script>

<template>
  <select
    :value="selection.pilot?.key ?? ''"
    :class="{ warning: selection.pilot }"
    :aria-label="t('pilot.label')"
    @change="choose"
  >
    <option value="">{{ t('pilot.all') }}</option>
    <option v-for="{ key, name } in doc.pilots" :key="key" :value="key">{{ name }}</option>
  </select>
</template>
