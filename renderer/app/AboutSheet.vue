<script setup lang="ts">
import ModalSheet from '../common/ModalSheet.vue';
import { useShell } from '../stores/shell';

const shell = useShell();
</script>

<template>
  <ModalSheet
    :model-value="shell.about !== null"
    :title="`Hotwash ${shell.about?.version ?? ''}`"
    class="sheet"
    @update:model-value="shell.about = null"
  >
    <p class="dim">
      Squadron debriefings from YSFlight replays, on Electron {{ shell.about?.electron }}. YSFlight is by Soji Yamakawa.
    </p>
    <pre tabindex="0" role="region" aria-label="Licences">{{ shell.about?.notices }}</pre>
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
