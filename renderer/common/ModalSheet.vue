<script setup lang="ts">
import { X } from '@lucide/vue';
import { useTemplateRef, watchPostEffect } from 'vue';
import { t } from '../stores/settings';
import IconButton from './IconButton.vue';

defineProps<{
  title: string;
  /** While busy it cannot be closed. */
  busy?: boolean;
}>();
defineSlots<{ default(): unknown }>();
const open = defineModel<boolean>({ required: true });
const dialog = useTemplateRef('dialog');

watchPostEffect(() => (open.value ? dialog.value?.showModal() : dialog.value?.close()));
</script>

<template>
  <dialog ref="dialog" :aria-label="title" :closedby="busy ? 'none' : 'any'" @close="open = false">
    <header>
      <h2>{{ title }}</h2>
      <IconButton :icon="X" :label="t('close')" :disabled="busy" @click="open = false" />
    </header>
    <slot v-if="open" />
  </dialog>
</template>

<style scoped>
dialog {
  margin: auto;
  padding: 16px 22px 20px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--panel);
  color: inherit;
}
dialog::backdrop {
  background: rgb(0 0 0 / 55%);
}
header {
  display: flex;
  justify-content: space-between;
}
</style>
