<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; label: string; shortcut?: string }>();
</script>

<template>
  <button class="icon" :aria-label="label" :title="shortcut ? `${label} (${shortcut})` : label">
    <component :is="icon" :size="16" />
  </button>
</template>
