<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { computed, defineAsyncComponent, onUnmounted, watch } from 'vue';
import { useHost } from '../host/host';
import { useLoading } from '../stores/loading';
import { useLogbook } from '../stores/logbook';
import { usePlayback } from '../stores/playback';
import { t } from '../stores/settings';
import WelcomePage from './WelcomePage.vue';

const LogbookPage = defineAsyncComponent(() => import('../features/logbook/LogbookPage.vue'));

const host = useHost();
const logbook = useLogbook();
/** The game's own folder alone, with no flight in it, is no logbook yet. */
const hasLogbook = computed(() => logbook.matches.length > 0 || logbook.settings.folders.some(({ isOwn }) => isOwn));

if (logbook.isOver) usePlayback().play(0);
// A replay that is being opened has the cores to itself.
watch(
  () => !useLoading().pending,
  (isIdle) => void host.logbook?.watchLogbook(isIdle),
  { immediate: true },
);
onUnmounted(() => void host.logbook?.watchLogbook(false));
</script>

<template>
  <div class="start">
    <LogbookPage v-if="hasLogbook" />
    <template v-else>
      <button v-if="logbook.isOver" class="back" @click="logbook.isOver = false">
        <ArrowLeft :size="14" /> {{ t('logbook.back') }}
      </button>
      <WelcomePage />
    </template>
  </div>
</template>

<style scoped>
.start {
  position: fixed;
  z-index: 4;
  inset: 0;
  display: flex;
  flex-direction: column;
  background: var(--ground);
}

.back {
  position: absolute;
  inset: 12px auto auto 12px;
}
</style>
