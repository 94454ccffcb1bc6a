<script setup lang="ts">
import { FolderPlus } from '@lucide/vue';
import { computed, ref } from 'vue';
import { fileName } from '#shared/units';
import ModalSheet from '../common/ModalSheet.vue';
import { useShell } from '../stores/shell';
import AreaTable from './AreaTable.vue';
import { useLibrary } from './library-store';
import { usePlacements } from './placements-store';
import WorldDetails from './WorldDetails.vue';

const MOST_LISTED = 300;

const [library, placements, shell] = [useLibrary(), usePlacements(), useShell()];
const { hotwash } = window;
const search = ref('');

const found = computed(() =>
  library.offered.filter(({ file }) => fileName(file).toLowerCase().includes(search.value.toLowerCase())),
);
const placed = computed(() => placements.all.reduce((sum, { spots }) => sum + spots.length, 0));

async function view(file: string): Promise<void> {
  const mesh = await hotwash.mesh(file);
  library.isOpen = false;
  if (typeof mesh === 'string') shell.report(mesh);
  else shell.viewing = { ...mesh, file };
}
</script>

<template>
  <ModalSheet v-model="library.isOpen" title="Scenery library" class="sheet">
    <div class="columns">
      <section>
        <div class="filters">
          <button class="outlined" @click="hotwash.addArea()"><FolderPlus :size="14" /> Add an area…</button>
          <button class="outlined" @click="hotwash.importVis()">Import World.vis…</button>
          <button class="outlined" @click="hotwash.exportVis()">Export World.vis…</button>
        </div>
        <div class="list">
          <AreaTable v-if="library.areas.length" />
          <p v-else class="empty">
            An area is a folder of meshes: SRF, DNM, FLD, OpenZone or SpeedTree. Add one to place its meshes on a map.
          </p>
          <WorldDetails />
        </div>
      </section>
      <section>
        <div class="filters">
          <input v-model="search" type="search" aria-label="Search the meshes" placeholder="Search the meshes" />
        </div>
        <div class="list" role="group" aria-label="Meshes">
          <div v-for="{ file, area } in found.slice(0, MOST_LISTED)" :key="file" class="mesh">
            <button class="row" :title="`View it. From ${area}: ${file}`" @click="view(file)">
              <span class="clipped">{{ fileName(file) }}</span>
            </button>
            <button
              v-if="placements.mapName !== null"
              class="dim"
              :aria-label="`Place ${fileName(file)}`"
              @click="placements.take(file)"
            >
              Place
            </button>
          </div>
          <p v-if="found.length > MOST_LISTED" class="empty">
            {{ found.length - MOST_LISTED }} more; search to find them
          </p>
          <p v-if="!found.length" class="empty">No active area has such a mesh</p>
        </div>
        <small v-if="placements.mapName === null" class="dim">Open a replay to place meshes on its map.</small>
        <button v-else-if="placed" class="outlined" @click="placements.take(null)">
          Edit the {{ placed }} on this map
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
