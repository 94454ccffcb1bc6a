<script setup lang="ts">
import { FolderPlus } from '@lucide/vue';
import { computed, ref } from 'vue';
import { causeOf } from '#shared/model/errors';
import { fileName } from '#shared/model/file-names';
import ModalSheet from '../../common/ModalSheet.vue';
import { useHost } from '../../host/host';
import { useLibrary } from '../../stores/library';
import { usePlacements } from '../../stores/placements';
import { t } from '../../stores/settings';
import { useSheet, useShell } from '../../stores/shell';
import AreaTable from './AreaTable.vue';
import WorldDetails from './WorldDetails.vue';

const MOST_LISTED = 300;

const library = useLibrary();
const placements = usePlacements();
const shell = useShell();
const host = useHost();
const isOpen = useSheet('library');
const search = ref('');

const found = computed(() =>
  library.offered.filter(({ file }) => fileName(file).toLowerCase().includes(search.value.toLowerCase())),
);
const placed = computed(() => placements.all.reduce((sum, { spots }) => sum + spots.length, 0));

async function view(file: string): Promise<void> {
  try {
    const mesh = await host.library?.mesh(file);
    shell.sheet = null;
    shell.viewing = mesh ? { ...mesh, file } : null;
  } catch (error) {
    shell.report(causeOf(error));
  }
}
</script>

<template>
  <ModalSheet v-model="isOpen" :title="t('library.title')" class="sheet">
    <div class="columns">
      <section>
        <div class="filters">
          <button class="outlined" @click="host.library?.addArea()">
            <FolderPlus :size="14" /> {{ t('library.add') }}
          </button>
          <button class="outlined" @click="host.library?.importVis()">{{ t('library.import') }}</button>
          <button class="outlined" @click="host.library?.exportVis()">{{ t('library.export') }}</button>
        </div>
        <div class="list">
          <AreaTable v-if="library.areas.length" />
          <p v-else class="empty">
            {{ t('library.empty') }}
          </p>
          <WorldDetails />
        </div>
      </section>
      <section>
        <div class="filters">
          <input v-model="search" type="search" :aria-label="t('library.search')" :placeholder="t('library.search')" />
        </div>
        <div class="list" role="group" :aria-label="t('library.meshes')">
          <div v-for="{ file, area } in found.slice(0, MOST_LISTED)" :key="file" class="mesh">
            <button class="row" :title="t('library.view', { area, file })" @click="view(file)">
              <span class="clipped">{{ fileName(file) }}</span>
            </button>
            <button
              v-if="placements.mapName !== null"
              class="dim"
              :aria-label="t('library.place', { file: fileName(file) })"
              @click="placements.take(file)"
            >
              {{ t('tool.place') }}
            </button>
          </div>
          <p v-if="found.length > MOST_LISTED" class="empty">
            {{ t('library.more', { count: found.length - MOST_LISTED }) }}
          </p>
          <p v-if="!found.length" class="empty">{{ t('library.noMatch') }}</p>
        </div>
        <small v-if="placements.mapName === null" class="dim">{{ t('library.noMap') }}</small>
        <button v-else-if="placed" class="outlined" @click="placements.take(null)">
          {{ t('library.edit', { placed }) }}
        </button>
      </section>
    </div>
  </ModalSheet>
</template>

<style scoped>
.sheet {
  width: 1040px;
}
.columns {
  display: grid;
  grid-template: min(540px, 72vh) / minmax(0, 1fr) 270px;
  gap: 20px;
}
section {
  display: flex;
  flex-direction: column;
  gap: 4px;
}
.filters {
  padding-inline: 0;
}
.list {
  flex: 1;
  overflow: hidden auto;
}
.mesh {
  display: flex;
}
.row {
  min-width: 0;
}
</style>
