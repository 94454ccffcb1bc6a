<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, reactive, ref } from 'vue';
import { subtract } from '#shared/geometry/vec3';
import type { MeshFile } from '#shared/ipc/notices';
import { fileName } from '#shared/model/file-names';
import { formatIn, formatNumber, UNITS } from '#shared/text/units';
import IconButton from '../../common/IconButton.vue';
import { usePlacements } from '../../stores/placements';
import { t, useSettings } from '../../stores/settings';
import { useShell } from '../../stores/shell';
import ModelStage from './ModelStage.vue';
import { partsAtRest, posedBy, slidersFor } from './part-controls';

const props = defineProps<{ mesh: MeshFile }>();
const shell = useShell();
const placements = usePlacements();
const settings = useSettings();
const night = ref(false);
const wireframe = ref(false);
const windSpeed = ref(8);
const level = ref(0);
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
    format: format.toUpperCase(),
    size: sides ? `${sides.join(' × ')} m` : t('viewer.empty'),
    triangles: formatNumber(source.triangles),
    textures: new Set(surfaces.flatMap(({ picture }) => picture ?? [])).size,
    lights: formatNumber(lights.length),
  };
});

function place(): void {
  placements.take(props.mesh.file);
  shell.viewing = null;
}
</script>

<template>
  <div class="viewer" role="region" :aria-label="t('viewer.label')">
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
        <IconButton :icon="X" :label="t('viewer.close')" shortcut="Escape" @click="shell.viewing = null" />
      </header>
      <table>
        <tbody>
          <tr v-for="(value, name) in facts" :key="name">
            <th>{{ t(`viewer.${name}`) }}</th>
            <td>{{ value }}</td>
          </tr>
        </tbody>
      </table>
      <div class="filters">
        <button class="outlined" :aria-pressed="wireframe" @click="wireframe = !wireframe">
          {{ t('viewer.wireframe') }}
        </button>
        <button class="outlined" :aria-pressed="night" @click="night = !night">{{ t('viewer.night') }}</button>
        <button v-if="placements.mapName !== null && whole.bounds" class="outlined" @click="place">
          {{ t('viewer.place') }}
        </button>
      </div>
      <label v-if="whole.levels">
        {{ t('viewer.wind', { speed: formatIn(windSpeed, UNITS[settings.units].wind) }) }}
        <input v-model.number="windSpeed" type="range" max="30" />
      </label>
      <label v-if="levels.length > 1">
        {{ t('viewer.level', { level: level + 1, count: levels.length }) }}
        <input v-model.number="level" type="range" :max="levels.length - 1" />
      </label>
      <label v-for="{ key, min, max } in slidersFor(whole.nodes)" :key="key">
        {{ t(`part.${key}`) }} <input v-model.number="moved[key]" type="range" :min :max step="0.02" />
      </label>
      <h3 v-if="whole.warnings.length">{{ t('warnings') }}</h3>
      <p v-for="(warning, i) in whole.warnings" :key="i" class="warning">{{ t(warning) }}</p>
      <details v-if="whole.nodes.length">
        <summary>{{ t('viewer.parts', { count: whole.nodes.length }) }}</summary>
        <p v-for="({ name, kind }, i) in whole.nodes" :key="i">
          {{ name }} <span class="dim">{{ t('viewer.class', { kind }) }}</span>
        </p>
      </details>
      <p class="dim hint">{{ t('viewer.hint') }}</p>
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
