<script setup lang="ts">
import { computed } from 'vue';
import { selectionOf } from '#shared/formats/bgl';
import type { World } from '#shared/formats/vis';
import { fileName } from '#shared/model/file-names';
import { describeBounds } from '#shared/text/scenery';
import { fieldOf } from '../../common/field';
import { useLibrary } from '../../stores/library';
import { t, useSettings } from '../../stores/settings';

const library = useLibrary();
const world = computed(() => library.stored.world);

const bgls = computed(() =>
  library.searched.flatMap(({ bgls: files, active }) =>
    files.map((entry) => {
      if ('error' in entry) return { file: entry.file, text: t(entry.error) };
      const selected = active ? selectionOf(entry.header, world.value.worldSets) : 'bgl.inactiveArea';
      return { file: entry.file, text: `${describeBounds(entry.header, useSettings().locale)}. ${t(selected)}` };
    }),
  ),
);

const idsIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number).filter((id) => id > 0 && id < 65_536);
const set = (change: Partial<World>): void => library.edit({ world: { ...world.value, ...change } });
</script>

<template>
  <details v-if="bgls.length" open>
    <summary>{{ t('world.bgls', { count: bgls.length }) }}</summary>
    <p class="warning">{{ t('sentence', { text: t('bgl.notDrawn') }) }}</p>
    <p v-for="({ file, text }, i) in bgls" :key="i" :title="file">
      {{ fileName(file) }} <span class="dim">· {{ text }}</span>
    </p>
  </details>
  <details>
    <summary>{{ t('world.details') }}</summary>
    <label
      >{{ t('title') }} <input maxlength="30" :value="world.title" @change="set({ title: fieldOf($event).value })"
    /></label>
    <label
      >{{ t('world.description') }}
      <input maxlength="255" :value="world.description" @change="set({ description: fieldOf($event).value })"
    /></label>
    <label
      >{{ t('world.sets') }}
      <input :value="world.worldSets.join(', ')" @change="set({ worldSets: idsIn(fieldOf($event).value) })"
    /></label>
    <p v-for="(tag, i) in world.tags" :key="i">
      <span class="dim">{{ t('world.tag') }}</span> {{ tag }}
    </p>
    <p v-for="({ source, cache, cacheKilobytes, active }, i) in world.boosters" :key="i">
      <span class="dim">{{ t('world.booster') }}</span>
      {{ t('world.boosterDetails', { source, cache, cacheKilobytes, active }) }}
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
