<script setup lang="ts">
import { ArrowUp, Trash2 } from '@lucide/vue';
import type { AreaFiles } from '#shared/formats/library/schema';
import { LAYERS } from '#shared/formats/vis';
import { fieldOf } from '../../common/field';
import IconButton from '../../common/IconButton.vue';
import { useLibrary } from '../../stores/library';
import { t } from '../../stores/settings';

const library = useLibrary();

const isOwn = (place: number): boolean => place < library.stored.areas.length;
const countOf = (files?: AreaFiles): number | string => (files ? files.meshes.length + files.bgls.length : '');
</script>

<template>
  <table :aria-label="t('area.table')">
    <thead>
      <tr>
        <th>{{ t('area.active') }}</th>
        <th>{{ t('title') }}</th>
        <th>{{ t('area.path') }}</th>
        <th>{{ t('area.layer') }}</th>
        <th>{{ t('area.protected') }}</th>
        <th>{{ t('area.files') }}</th>
        <th />
      </tr>
    </thead>
    <tbody>
      <tr v-for="(area, i) in library.areas" :key="i" :aria-label="area.title">
        <td>
          <input
            type="checkbox"
            :aria-label="t('area.active')"
            :checked="area.active"
            :disabled="area.protected"
            @change="library.changeArea(i, { active: !area.active })"
          />
        </td>
        <td>
          <input
            :aria-label="t('title')"
            :value="area.title"
            :disabled="area.protected"
            @change="library.changeArea(i, { title: fieldOf($event).value })"
          />
        </td>
        <td>
          <input
            :aria-label="t('area.path')"
            :value="area.path"
            :title="t('area.inside', { root: area.root })"
            :disabled="area.protected"
            @change="library.changeArea(i, { path: fieldOf($event).value })"
          />
        </td>
        <td>
          <select
            :aria-label="t('area.layer')"
            :value="area.layer"
            :disabled="area.protected"
            @change="library.changeArea(i, { layer: Number(fieldOf($event).value) })"
          >
            <option v-for="(name, layer) in LAYERS" :key="layer" :value="layer">{{ t(`layer.${name}`) }}</option>
          </select>
        </td>
        <td>
          <input
            type="checkbox"
            :aria-label="t('area.protected')"
            :checked="area.protected"
            :disabled="!isOwn(i)"
            @change="library.changeArea(i, { protected: !area.protected })"
          />
        </td>
        <td>{{ countOf(library.searched[i]) }}</td>
        <td>
          <IconButton :icon="ArrowUp" :label="t('area.raise')" :disabled="!i || !isOwn(i)" @click="library.raise(i)" />
          <IconButton
            :icon="Trash2"
            :label="t('area.remove')"
            :disabled="area.protected"
            @click="library.changeArea(i, null)"
          />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th,
td {
  padding: 1px 4px;
  text-align: left;
}
input {
  width: 100%;
  vertical-align: middle;
}
[type='checkbox'] {
  width: auto;
}
:is(input, select):disabled {
  background: none;
  color: var(--dim);
}
</style>
