<script setup lang="ts">
import { until, useDropZone, useMediaQuery } from '@vueuse/core';
import { ConfigProvider } from 'reka-ui';
import { computed, defineAsyncComponent, ref, watchEffect } from 'vue';
import ExportSheet from '../features/export/ExportSheet.vue';
import LibrarySheet from '../features/library/LibrarySheet.vue';
import { useNotes } from '../features/notes/notes-store';
import { useHost } from '../host/host';
import { currentView } from '../stores/define';
import { useDocument } from '../stores/document';
import { useLoading } from '../stores/loading';
import { useLogbook } from '../stores/logbook';
import { t, useSettings } from '../stores/settings';
import { useShell } from '../stores/shell';
import AboutSheet from './AboutSheet.vue';
import DebriefWorkspace from './DebriefWorkspace.vue';
import { listenForShortcuts } from './keyboard';
import PhoneWorkspace from './PhoneWorkspace.vue';
import ShortcutSheet from './ShortcutSheet.vue';
import StartScreen from './StartScreen.vue';
import StatusMessages from './StatusMessages.vue';

const ModelViewer = defineAsyncComponent(() => import('../features/viewer/ModelViewer.vue'));

const host = useHost();
const settings = useSettings();
const hasDocument = computed(() => useDocument().status !== 'none');
const showsStart = computed(() => !hasDocument.value || useLogbook().isOver);
const shell = useShell();
const nonce = document.querySelector<HTMLMetaElement>('meta[name=style-nonce]')?.content;
const { isOverDropZone } = useDropZone(document.body, (files) => host.openDropped?.(files ?? []));

/** While the user picks a file, or one is being read, the workspace is built out of sight, and the graphics start up. */
const isIdle = ref(false);
void until(() => useLogbook().content ?? useLoading().pending)
  .toBeTruthy()
  .then(() => setTimeout(() => (isIdle.value = true), 300));
const isPhone = useMediaQuery('(max-width: 760px), (max-height: 480px)');
listenForShortcuts();
// The browser picks fonts and line breaks by this.
watchEffect(() => (document.documentElement.lang = settings.locale.language));
</script>

<template>
  <ConfigProvider :nonce="nonce">
    <PhoneWorkspace v-if="isPhone && host.showText" />
    <DebriefWorkspace
      v-else-if="hasDocument || isIdle"
      :class="{ waiting: showsStart }"
      :inert="shell.viewing !== null || showsStart"
    />
    <StartScreen v-if="showsStart && !shell.viewing" />
    <ModelViewer v-if="shell.viewing" :key="`${currentView.id} ${shell.viewing.file}`" :mesh="shell.viewing" />
    <StatusMessages />
    <ShortcutSheet />
    <AboutSheet />
    <ExportSheet v-if="host.exports" :key="currentView.id" :visit-agenda="(visit) => useNotes().visitAll(visit)" />
    <LibrarySheet v-if="host.library" :key="currentView.id" />
    <div v-if="isOverDropZone && host.openDropped" class="drop">
      {{ t('start.drop') }}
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
