<script setup lang="ts">
import { useDropZone, useTimeout } from '@vueuse/core';
import { ConfigProvider } from 'reka-ui';
import { defineAsyncComponent } from 'vue';
import ExportSheet from '../export/ExportSheet.vue';
import LibrarySheet from '../library/LibrarySheet.vue';
import { useReplay } from '../stores/replay';
import { useShell } from '../stores/shell';
import AboutSheet from './AboutSheet.vue';
import DebriefWorkspace from './DebriefWorkspace.vue';
import { listenForShortcuts } from './keyboard';
import ShortcutSheet from './ShortcutSheet.vue';
import StartScreen from './StartScreen.vue';
import StatusMessages from './StatusMessages.vue';

const ModelViewer = defineAsyncComponent(() => import('../viewer/ModelViewer.vue'));

const [replays, shell] = [useReplay(), useShell()];
const nonce = document.querySelector<HTMLMetaElement>('meta[name=style-nonce]')?.content;
const { isOverDropZone } = useDropZone(document.body, (files) => void window.hotwash.openDropped(files ?? []));

/** While the user picks a file, the workspace is built out of sight, and the graphics start up. */
const isIdle = useTimeout(300);
listenForShortcuts();
</script>

<template>
  <ConfigProvider :nonce="nonce">
    <DebriefWorkspace
      v-if="replays.name || isIdle"
      :class="{ waiting: !replays.name }"
      :inert="shell.viewing !== null || !replays.name"
    />
    <StartScreen v-if="!replays.name && !shell.viewing" />
    <ModelViewer v-if="shell.viewing" :key="shell.viewing.file" :mesh="shell.viewing" />
    <StatusMessages />
    <ShortcutSheet />
    <AboutSheet />
    <ExportSheet />
    <LibrarySheet />
    <div v-if="isOverDropZone" class="drop">
      Drop replays or a zip to open them. Files of this match, notes and meshes join it
    </div>
  </ConfigProvider>
</template>

<style scoped>
.waiting {
  visibility: hidden;
}

.drop {
  position: fixed;
  z-index: 20;
  inset: 10px;
  display: grid;
  place-items: center;
  border: 2px dashed var(--accent);
  border-radius: 12px;
  background: var(--plate);
  font-size: 20px;
  pointer-events: none;
}
</style>
