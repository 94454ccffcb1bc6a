<script setup lang="ts">
import { FolderPlus, RefreshCw, Trees, X } from '@lucide/vue';
import { computed } from 'vue';
import { plural } from '#shared/units';
import IconButton from '../common/IconButton.vue';
import { useSettings } from '../stores/settings';
import { useGame } from './game-store';
import { useLibrary } from './library-store';

const game = useGame();
const library = useLibrary();
const settings = useSettings();
const { hotwash } = window;

const added = computed(() => settings.stored?.gameFolders ?? []);

const folders = computed(() => [
  ...game.folders.map(({ path, aircraft, ground, scenery }) => ({
    path,
    holds: `${aircraft} aircraft, ${plural(ground, 'ground object')}, ${plural(scenery, 'map')}`,
  })),
  ...added.value
    .filter((path) => !game.folders.some((folder) => folder.path === path))
    .map((path) => ({
      path,
      holds: 'Nothing new here. Choose the folder that holds "aircraft", "ground" and "scenery".',
    })),
]);

const groups = computed(() =>
  Object.entries({
    Broken: game.lacks.filter(({ file }) => file),
    // With no game, that would be everything.
    'Not installed': game.folders.length ? game.lacks.filter(({ file }) => !file) : [],
  }).filter(([, lacks]) => lacks.length),
);
</script>

<template>
  <article>
    <p v-if="!game.folders.length">
      YSFlight was not found, so Hotwash's own stand-ins are shown. Add its folder to see the real maps and aircraft.
    </p>
    <p v-else-if="game.loading">Reading the game's models…</p>
    <p v-else-if="!game.lacks.length">The game has everything that this replay needs.</p>
    <p v-else>Stand-ins are shown for what is lacking. A file that you add or repair loads by itself.</p>
    <div class="actions">
      <button :class="game.folders.length ? 'outlined' : 'primary'" @click="hotwash.addGameFolder()">
        <FolderPlus :size="14" /> Add a folder…
      </button>
      <button class="outlined" @click="hotwash.readGameAgain()"><RefreshCw :size="14" /> Look again</button>
      <button class="outlined" @click="library.isOpen = true"><Trees :size="14" /> Scenery library…</button>
    </div>
    <h3 v-if="folders.length">Folders</h3>
    <div v-for="{ path, holds } in folders" :key="path" class="entry folder">
      <div>
        {{ path }}
        <div class="dim">{{ holds }}</div>
      </div>
      <IconButton
        v-if="added.includes(path)"
        :icon="X"
        :label="`Stop using ${path}`"
        @click="hotwash.removeGameFolder(path)"
      />
    </div>
    <section v-for="[heading, lacks] in groups" :key="heading" :aria-label="heading">
      <h3>{{ heading }} · {{ lacks.length }}</h3>
      <div v-for="({ what, name, file, cause }, i) in lacks" :key="i" class="entry">
        {{ name }} <span class="dim">· {{ what }}</span>
        <div v-if="file || cause.includes(';')" class="dim">{{ file ? `${file}: ${cause}` : cause }}</div>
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
