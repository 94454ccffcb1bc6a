<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, reactive, ref, shallowRef } from 'vue';
import { subtract } from '#shared/geometry/vec3';
import type { MeshFile } from '#shared/ipc/notices';
import { fileName } from '#shared/model/file-names';
import { formatIn, formatNumber, UNITS } from '#shared/text/units';
import IconButton from '../../common/IconButton.vue';
import { usePlacements } from '../../stores/placements';
import { t, useSettings } from '../../stores/settings';
import { useShell } from '../../stores/shell';
import { airfieldsOf, useMapObjects } from './map-objects';
import ModelStage from './ModelStage.vue';
import { partsAtRest, posedBy, slidersFor, type Kind } from './part-controls';
import PartTree from './PartTree.vue';

const props = defineProps<{ mesh: MeshFile }>();
const shell = useShell();
const placements = usePlacements();
const settings = useSettings();
const night = ref(false);
const wireframe = ref(false);
const windSpeed = ref(8);
const level = ref(0);
const moved = reactive(partsAtRest());

const hidden = shallowRef(new Set<string>());
const kind = ref<Kind>(
  props.mesh.vehicle?.kind ?? (/(^|[\\/])ground[\\/]/i.test(props.mesh.file) ? 'ground' : 'aircraft'),
);
const showsCollision = ref(false);
const chosenHardpoint = ref(-1);
const chosenAirfield = ref(-1);

const objects = useMapObjects(() => props.mesh.map);
const airfields = computed(() => (props.mesh.map ? airfieldsOf(props.mesh.map) : []));
const hardpoints = computed(() => props.mesh.vehicle?.data.armament.hardpoints ?? []);
const whole = computed(() => props.mesh.model);
const parts = computed(() =>
  posedBy(whole.value.nodes, kind.value, moved).map((part, i) =>
    hidden.value.has(whole.value.nodes[i].name) ? null : part,
  ),
);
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
    ...(props.mesh.map && {
      objects: formatNumber(props.mesh.map.objects.filter((object) => object.kind === 'ground').length),
    }),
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
      :parts
      :objects
      :collision="(showsCollision && mesh.vehicle?.collision) || null"
      :marks="hardpoints.map(({ position }, i) => ({ position, isChosen: i === chosenHardpoint }))"
      :airfield="airfields[chosenAirfield] ?? null"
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
        <button
          v-if="mesh.vehicle?.collision"
          class="outlined"
          :aria-pressed="showsCollision"
          @click="showsCollision = !showsCollision"
        >
          {{ t('viewer.collision') }}
        </button>
        <button v-if="placements.mapName !== null && whole.bounds" class="outlined" @click="place">
          {{ t('viewer.place') }}
        </button>
      </div>
      <label v-if="airfields.length">
        {{ t('viewer.goTo') }}
        <select v-model="chosenAirfield">
          <option :value="-1">{{ t('viewer.wholeMap') }}</option>
          <option v-for="({ name }, i) in airfields" :key="i" :value="i">
            {{ t('viewer.airfield', { number: i + 1, name }) }}
          </option>
        </select>
      </label>
      <label v-if="whole.nodes.length && !mesh.vehicle">
        {{ t('viewer.kind') }}
        <select v-model="kind">
          <option value="aircraft">{{ t('viewer.aircraft') }}</option>
          <option value="ground">{{ t('viewer.ground') }}</option>
        </select>
      </label>
      <label v-if="whole.levels">
        {{ t('viewer.wind', { speed: formatIn(windSpeed, UNITS[settings.units].wind) }) }}
        <input v-model.number="windSpeed" type="range" max="30" />
      </label>
      <label v-if="levels.length > 1">
        {{ t('viewer.level', { level: level + 1, count: levels.length }) }}
        <input v-model.number="level" type="range" :max="levels.length - 1" />
      </label>
      <label v-for="{ key, min, max } in slidersFor(whole.nodes, kind)" :key="key">
        {{ t(`part.${key}`) }} <input v-model.number="moved[key]" type="range" :min :max step="0.02" />
      </label>
      <h3 v-if="whole.warnings.length">{{ t('warnings') }}</h3>
      <p v-for="(warning, i) in whole.warnings" :key="i" class="warning">{{ t(warning) }}</p>
      <details v-if="hardpoints.length" @pointerleave="chosenHardpoint = -1">
        <summary>{{ t('viewer.hardpoints', { count: hardpoints.length }) }}</summary>
        <p v-for="({ accepts, isInternal }, i) in hardpoints" :key="i" @pointerenter="chosenHardpoint = i">
          <span class="dim figure">{{ i }}</span>
          {{
            Object.entries(accepts)
              .map(([weapon, count]) => (count > 1 ? `${weapon}×${count}` : weapon))
              .join(' ')
          }}
          <span v-if="isInternal" class="dim">{{ t('viewer.internal') }}</span>
        </p>
      </details>
      <PartTree v-if="whole.nodes.length" v-model="hidden" :nodes="whole.nodes" :kind />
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
select {
  max-width: 60%;
  margin-bottom: 6px;
}
.filters {
  flex-wrap: wrap;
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
