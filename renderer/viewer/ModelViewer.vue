<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, reactive, ref } from 'vue';
import { subtract } from '#shared/geometry/vec3';
import { fileName, formatIn, formatNumber, UNITS } from '#shared/units';
import type { Scenery } from '#shared/world/map';
import IconButton from '../common/IconButton.vue';
import { usePlacements } from '../library/placements-store';
import { useSettings } from '../stores/settings';
import { useShell } from '../stores/shell';
import ModelStage from './ModelStage.vue';
import { partsAtRest, posedBy, slidersFor } from './part-controls';

const props = defineProps<{ mesh: Scenery & { file: string } }>();
const [shell, placements, settings] = [useShell(), usePlacements(), useSettings()];
const [night, wireframe, windSpeed, level] = [ref(false), ref(false), ref(8), ref(0)];
const moved = reactive(partsAtRest());

const whole = computed(() => props.mesh.model);
const levels = computed(() => [
  whole.value,
  ...(whole.value.levels ?? []).map(({ model }) => ({ ...model, bounds: whole.value.bounds, levels: [] })),
]);

const facts = computed(() => {
  const { format, bounds, source, lights, surfaces } = levels.value[level.value];
  const sides = bounds && subtract(bounds.max, bounds.min).map((side) => formatNumber(side, side < 1000 ? 1 : 0));
  return {
    Format: format.toUpperCase(),
    'Wide, high, long': sides ? `${sides.join(' × ')} m` : 'nothing to draw',
    Triangles: formatNumber(source.triangles),
    Textures: new Set(surfaces.flatMap(({ picture }) => picture ?? [])).size,
    Lights: formatNumber(lights.length),
  };
});

function place(): void {
  placements.take(props.mesh.file);
  shell.viewing = null;
}
</script>

<template>
  <div class="viewer" role="region" aria-label="Model viewer">
    <ModelStage
      :model="levels[level]"
      :map="mesh.map"
      :parts="posedBy(whole.nodes, moved)"
      :night
      :wireframe
      :wind-speed
    />
    <article>
      <header>
        <h2 :title="mesh.file">{{ fileName(mesh.file) }}</h2>
        <IconButton :icon="X" label="Close the viewer" shortcut="Escape" @click="shell.viewing = null" />
      </header>
      <table>
        <tbody>
          <tr v-for="(value, name) in facts" :key="name">
            <th>{{ name }}</th>
            <td>{{ value }}</td>
          </tr>
        </tbody>
      </table>
      <div class="filters">
        <button class="outlined" :aria-pressed="wireframe" @click="wireframe = !wireframe">Wireframe</button>
        <button class="outlined" :aria-pressed="night" @click="night = !night">Night</button>
        <button v-if="placements.mapName !== null && whole.bounds" class="outlined" @click="place">
          Place on the map
        </button>
      </div>
      <label v-if="whole.levels">
        Wind {{ formatIn(windSpeed, UNITS[settings.units].wind) }}
        <input v-model.number="windSpeed" type="range" max="30" />
      </label>
      <label v-if="levels.length > 1">
        Level {{ level + 1 }} of {{ levels.length }}
        <input v-model.number="level" type="range" :max="levels.length - 1" />
      </label>
      <label v-for="{ key, name, min, max } in slidersFor(whole.nodes)" :key="key">
        {{ name }} <input v-model.number="moved[key]" type="range" :min :max step="0.02" />
      </label>
      <h3 v-if="whole.warnings.length">Warnings</h3>
      <p v-for="warning in whole.warnings" :key="warning" class="warning">{{ warning }}</p>
      <details v-if="whole.nodes.length">
        <summary>Parts · {{ whole.nodes.length }}</summary>
        <p v-for="({ name, kind }, i) in whole.nodes" :key="i">
          {{ name }} <span class="dim">· class {{ kind }}</span>
        </p>
      </details>
      <p class="dim hint">Drag to turn, right-drag to pan, wheel to zoom.</p>
    </article>
  </div>
</template>

<style scoped>
.viewer {
  position: fixed;
  z-index: 8;
  inset: 0;
  display: grid;
  grid-template: 100% / minmax(0, 1fr) 310px;
  background: var(--panel);
}
header,
label {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
.filters {
  padding: 10px 0;
}
p {
  margin-bottom: 3px;
  font-size: 12px;
}
details,
.hint {
  margin-top: 12px;
}
</style>
