<script setup lang="ts">
import { computed } from 'vue';
import { BGL_NOT_DRAWN, boundsText, selectionOf } from '#shared/formats/bgl';
import type { World } from '#shared/formats/vis';
import { fileName } from '#shared/units';
import { fieldOf } from '../common/field';
import { useLibrary } from './library-store';

const library = useLibrary();
const world = computed(() => library.stored.world);

const bgls = computed(() =>
  library.searched.flatMap(({ bgls: files, active }) =>
    files.map((entry) => {
      if ('error' in entry) return { file: entry.file, text: entry.error };
      const verdict = active
        ? selectionOf(entry.header, world.value.worldSets)
        : 'Not selected: its area is not active';
      return { file: entry.file, text: `${boundsText(entry.header)}. ${verdict}` };
    }),
  ),
);

const idsIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number).filter((id) => id > 0 && id < 65_536);
const set = (change: Partial<World>): void => library.edit({ world: { ...world.value, ...change } });
</script>

<template>
  <details v-if="bgls.length" open>
    <summary>BGL files · {{ bgls.length }}</summary>
    <p class="warning">{{ BGL_NOT_DRAWN }}.</p>
    <p v-for="({ file, text }, i) in bgls" :key="i" :title="file">
      {{ fileName(file) }} <span class="dim">· {{ text }}</span>
    </p>
  </details>
  <details>
    <summary>World.vis details</summary>
    <label>Title <input maxlength="30" :value="world.title" @change="set({ title: fieldOf($event).value })" /></label>
    <label
      >Description
      <input maxlength="255" :value="world.description" @change="set({ description: fieldOf($event).value })"
    /></label>
    <label
      >World sets <input :value="world.worldSets.join(', ')" @change="set({ worldSets: idsIn(fieldOf($event).value) })"
    /></label>
    <p v-for="(tag, i) in world.tags" :key="i"><span class="dim">Tag</span> {{ tag }}</p>
    <p v-for="({ source, cache, cacheKilobytes, active }, i) in world.boosters" :key="i">
      <span class="dim">Booster</span> {{ source }} to {{ cache }}, {{ cacheKilobytes }} KB,
      {{ active ? 'active' : 'inactive' }}
    </p>
  </details>
</template>

<style scoped>
details {
  margin-top: 10px;
  font-size: 12px;
}
summary {
  margin-bottom: 4px;
  cursor: pointer;
}
label {
  display: grid;
  grid-template-columns: 80px 1fr;
  align-items: center;
  margin-bottom: 3px;
}
</style>
