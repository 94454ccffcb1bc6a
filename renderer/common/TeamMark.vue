<script setup lang="ts">
import { teamOf } from '#shared/model/replay/teams';
import { ink } from './ink';

defineProps<{ of: { iff: number } }>();
</script>

<template>
  <span class="mark" :style="{ color: ink(teamOf(of).colour) }" :title="teamOf(of).name">{{ teamOf(of).mark }}</span>
</template>

<style scoped>
.mark {
  flex: none;
  font-size: 10px;
}
</style>
