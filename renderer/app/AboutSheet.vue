<script setup lang="ts">
import ModalSheet from '../common/ModalSheet.vue';
import { t } from '../stores/settings';
import { useSheet, useShell } from '../stores/shell';

const shell = useShell();
const isOpen = useSheet('about');
</script>

<template>
  <ModalSheet v-model="isOpen" :title="`Hotwash ${shell.about?.version ?? ''}`" class="sheet">
    <p class="dim">
      {{ t('about.text', { electron: shell.about?.electron }) }}
    </p>
    <pre tabindex="0" role="region" :aria-label="t('about.licences')">{{ shell.about?.notices }}</pre>
  </ModalSheet>
</template>

<style scoped>
.sheet {
  width: min(720px, 94vw);
}
pre {
  height: 56vh;
  margin: 12px 0 0;
  padding: 10px 12px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 6px;
  font-size: 11.5px;
  white-space: pre-wrap;
  user-select: text;
}
</style>
