<script setup lang="ts">
import { FolderPlus, RefreshCw, Trees, X } from '@lucide/vue';
import { computed } from 'vue';
import { inFile } from '#shared/model/message';
import IconButton from '../../common/IconButton.vue';
import { useHost } from '../../host/host';
import { useGame } from '../../stores/game';
import { t, useSettings } from '../../stores/settings';
import { useShell } from '../../stores/shell';

const game = useGame();
const shell = useShell();
const settings = useSettings();
const host = useHost();

const added = computed(() => settings.stored?.gameFolders ?? []);

const folders = computed(() => [
  ...game.folders.map(({ path, aircraft, ground, scenery }) => ({
    path,
    holds: t('game.holds', { aircraft, ground, scenery }),
  })),
  ...added.value
    .filter((path) => !game.folders.some((folder) => folder.path === path))
    .map((path) => ({
      path,
      holds: t('game.nothingNew'),
    })),
]);

const groups = computed(() =>
  Object.entries({
    [t('game.broken')]: game.missing.filter(({ file }) => file),
    // With no game, that would be everything.
    [t('game.notInstalled')]: game.folders.length ? game.missing.filter(({ file }) => !file) : [],
  }).filter(([, missing]) => missing.length),
);
</script>

<template>
  <article>
    <p v-if="!game.folders.length">
      {{ t('game.notFound') }}
    </p>
    <p v-else-if="game.loading">{{ t('game.reading') }}</p>
    <p v-else-if="!game.missing.length">{{ t('game.complete') }}</p>
    <p v-else>{{ t('game.incomplete') }}</p>
    <div class="actions">
      <button :class="game.folders.length ? 'outlined' : 'primary'" @click="host.game?.addGameFolder()">
        <FolderPlus :size="14" /> {{ t('game.add') }}
      </button>
      <button class="outlined" @click="host.game?.readGameAgain()">
        <RefreshCw :size="14" /> {{ t('game.again') }}
      </button>
      <button class="outlined" @click="shell.sheet = 'library'"><Trees :size="14" /> {{ t('game.library') }}</button>
    </div>
    <h3 v-if="folders.length">{{ t('game.folders') }}</h3>
    <div v-for="{ path, holds } in folders" :key="path" class="entry folder">
      <div>
        {{ path }}
        <div class="dim">{{ holds }}</div>
      </div>
      <IconButton
        v-if="added.includes(path)"
        :icon="X"
        :label="t('game.remove', { path })"
        @click="host.game?.removeGameFolder(path)"
      />
    </div>
    <section v-for="[heading, missing] in groups" :key="heading" :aria-label="heading">
      <h3>{{ heading }} · {{ missing.length }}</h3>
      <div v-for="({ what, name, file, cause }, i) in missing" :key="i" class="entry">
        {{ name }} <span class="dim">· {{ t(`game.${what}`) }}</span>
        <div v-if="file || cause.code !== 'game.unlisted'" class="dim">{{ t(file ? inFile(file, cause) : cause) }}</div>
      </div>
    </section>
  </article>
</template>

<style scoped>
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  margin-top: 10px;
}
.entry {
  margin-bottom: 5px;
  font-size: 12px;
}
.folder {
  display: flex;
  justify-content: space-between;
}
</style>
