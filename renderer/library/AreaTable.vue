<script setup lang="ts">
import { ArrowUp, Trash2 } from '@lucide/vue';
import { LAYERS } from '#shared/formats/vis';
import type { AreaFiles } from '#shared/library/schema';
import { fieldOf } from '../common/field';
import IconButton from '../common/IconButton.vue';
import { useLibrary } from './library-store';

const library = useLibrary();

const isOwn = (place: number): boolean => place < library.stored.areas.length;
const countOf = (files?: AreaFiles): number | string => (files ? files.meshes.length + files.bgls.length : '');
</script>

<template>
  <table aria-label="Areas">
    <thead>
      <tr>
        <th>Active</th>
        <th>Title</th>
        <th>Path</th>
        <th>Layer</th>
        <th>Protected</th>
        <th>Files</th>
        <th />
      </tr>
    </thead>
    <tbody>
      <tr v-for="(area, i) in library.areas" :key="i" :aria-label="area.title">
        <td>
          <input
            type="checkbox"
            aria-label="Active"
            :checked="area.active"
            :disabled="area.protected"
            @change="library.changeArea(i, { active: !area.active })"
          />
        </td>
        <td>
          <input
            aria-label="Title"
            :value="area.title"
            :disabled="area.protected"
            @change="library.changeArea(i, { title: fieldOf($event).value })"
          />
        </td>
        <td>
          <input
            aria-label="Path"
            :value="area.path"
            :title="`Inside ${area.root}`"
            :disabled="area.protected"
            @change="library.changeArea(i, { path: fieldOf($event).value })"
          />
        </td>
        <td>
          <select
            aria-label="Layer"
            :value="area.layer"
            :disabled="area.protected"
            @change="library.changeArea(i, { layer: Number(fieldOf($event).value) })"
          >
            <option v-for="(name, layer) in LAYERS" :key="layer" :value="layer">{{ name }}</option>
          </select>
        </td>
        <td>
          <input
            type="checkbox"
            aria-label="Protected"
            :checked="area.protected"
            :disabled="!isOwn(i)"
            @change="library.changeArea(i, { protected: !area.protected })"
          />
        </td>
        <td>{{ countOf(library.searched[i]) }}</td>
        <td>
          <IconButton
            :icon="ArrowUp"
            label="Raise its priority"
            :disabled="!i || !isOwn(i)"
            @click="library.raise(i)"
          />
          <IconButton
            :icon="Trash2"
            label="Remove the area"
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
