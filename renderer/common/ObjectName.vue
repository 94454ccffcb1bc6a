<script setup lang="ts">
import { computed } from 'vue';
import { findObject, type ObjectId } from '#shared/replay/model';
import { displayName } from '#shared/replay/pilots';
import { useReplay } from '../stores/replay';
import TeamMark from './TeamMark.vue';

const props = defineProps<{ id: ObjectId | null }>();
const replays = useReplay();
const object = computed(() => findObject(replays.replay, props.id));
</script>

<template>
  <span v-if="object" class="clipped"><TeamMark :of="object" /> {{ displayName(object) }}</span>
  <span v-else class="dim">unknown</span>
</template>
