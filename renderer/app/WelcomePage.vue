<script setup lang="ts">
import { FolderOpen, FolderPlus, Play } from '@lucide/vue';
import { fileName } from '#shared/model/file-names';
import { useHost } from '../host/host';
import { useGame } from '../stores/game';
import { t, useSettings } from '../stores/settings';

const settings = useSettings();
const game = useGame();
const host = useHost();
</script>

<template>
  <main>
    <h1>Hotwash</h1>
    <p class="dim">{{ t('start.tagline') }}</p>
    <div class="actions">
      <button class="primary" @click="host.files?.chooseFiles(false)">
        <FolderOpen :size="18" /> {{ t('start.open') }}
      </button>
      <button class="outlined" @click="host.logbook?.addLogbookFolder()">
        <FolderPlus :size="18" /> {{ t('logbook.addFolder') }}
      </button>
      <button class="outlined" @click="host.files?.openDemo()"><Play :size="18" /> {{ t('start.demo') }}</button>
    </div>
    <p class="dim">{{ t('start.dropHint') }}</p>
    <p class="dim">{{ t('logbook.hint') }}</p>
    <p v-if="game.isSought && !game.folders.length" class="dim game">
      {{ t('start.noGame') }}
      <button class="outlined" @click="host.game?.addGameFolder()">{{ t('start.chooseGame') }}</button>
    </p>
    <section v-if="settings.stored?.recent.length">
      <h3>{{ t('start.recent') }}</h3>
      <button
        v-for="path in settings.stored.recent.slice(0, 6)"
        :key="path"
        :title="path"
        @click="host.files?.openRecent(path)"
      >
        <span>{{ fileName(path) }}</span>
        <span class="dim clipped">{{ path.slice(0, -fileName(path).length) }}</span>
      </button>
    </section>
  </main>
</template>

<style scoped>
main {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 10px;
  flex: 1;
  background: radial-gradient(ellipse at 50% 30%, light-dark(#fff, #1a2736), var(--ground) 70%);
  font-size: 15px;
}
h1 {
  font-size: 46px;
  letter-spacing: -0.02em;
}
.actions {
  display: flex;
  gap: 12px;
  margin-top: 22px;
}
.actions button {
  height: 42px;
  padding: 0 20px;
}
.game {
  margin-top: 16px;
  font-size: 13px;
}

.game button {
  margin-left: 8px;
}

section {
  width: 440px;
  margin-top: 16px;
  font-size: 13px;
}
section button {
  display: flex;
  justify-content: space-between;
  gap: 20px;
  width: 100%;
}
</style>
