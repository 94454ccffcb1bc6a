<script setup lang="ts">
import { computed } from 'vue';
import type { ReplayObject } from '#shared/model/replay/model';
import { shadeOf, teamOf } from '#shared/model/replay/teams';
import { useDocument } from '../stores/document';
import { ink } from './ink';

/** A pilot or a sortie has its own shade of the team's colour. */
const props = defineProps<{ of: ReplayObject | { iff: number; key?: string } }>();
const doc = useDocument();
const shade = computed(() => shadeOf(doc.replay, 'id' in props.of ? props.of : { key: '', ...props.of }));
</script>

<template>
  <span class="mark" :style="{ color: ink(shade.colour) }" :title="doc.teamNames[of.iff]">{{ teamOf(of).mark }}</span>
</template>

<style scoped>
.mark {
  flex: none;
  font-size: 10px;
}
</style>
