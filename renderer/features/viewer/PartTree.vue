<script setup lang="ts">
import { Focus } from '@lucide/vue';
import { computed } from 'vue';
import type { ModelNode } from '#shared/model/mesh/model';
import IconButton from '../../common/IconButton.vue';
import { t } from '../../stores/settings';
import { roleOf, type Kind } from './part-controls';

const props = defineProps<{ nodes: ModelNode[]; kind: Kind }>();
/** By name, so that they stay hidden when the file is saved with other parts. */
const hidden = defineModel<Set<string>>({ required: true });

const DEEPEST_INDENT = 6;

/** Each part after its parent. */
const rows = computed(() => {
  const children = Map.groupBy(props.nodes.keys(), (i) => props.nodes[i].parent);
  const below = (parent: number, depth: number): { i: number; depth: number }[] =>
    (children.get(parent) ?? []).map((i) => ({ i, depth })).reverse();
  const listed = [];
  for (let waiting = below(-1, 0), row; (row = waiting.pop()); waiting = waiting.concat(below(row.i, row.depth + 1)))
    listed.push({ node: props.nodes[row.i], depth: row.depth });
  return listed;
});

/** The names of a row's part and of all that hang on it. */
function branchAt(place: number): string[] {
  const end = rows.value.findIndex(({ depth }, i) => i > place && depth <= rows.value[place].depth);
  return rows.value.slice(place, end < 0 ? undefined : end).map(({ node }) => node.name);
}

function toggle(place: number): void {
  const names = branchAt(place);
  const others = [...hidden.value].filter((name) => !names.includes(name));
  hidden.value = new Set(hidden.value.has(names[0]) ? others : [...others, ...names]);
}

function isolate(place: number): void {
  const names = branchAt(place);
  hidden.value = new Set(props.nodes.map(({ name }) => name).filter((name) => !names.includes(name)));
}
</script>

<template>
  <details>
    <summary>{{ t('viewer.parts', { count: nodes.length }) }}</summary>
    <button class="outlined" :disabled="!hidden.size" @click="hidden = new Set()">{{ t('viewer.showAll') }}</button>
    <p
      v-for="({ node, depth }, place) in rows"
      :key="place"
      :style="{ paddingLeft: `${12 * Math.min(depth, DEEPEST_INDENT)}px` }"
    >
      <label class="clipped" :title="t('viewer.class', { kind: node.kind })">
        <input type="checkbox" :checked="!hidden.has(node.name)" @change="toggle(place)" />
        {{ t(`part.${roleOf(node, kind)}`) }} <span class="dim">{{ node.name }}</span>
      </label>
      <IconButton :icon="Focus" :label="t('viewer.isolate', { name: node.name })" @click="isolate(place)" />
    </p>
  </details>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 24px;
  font-size: 12px;
}
input {
  height: auto;
  vertical-align: middle;
}
</style>
