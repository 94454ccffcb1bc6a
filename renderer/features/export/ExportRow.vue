<script setup lang="ts">
defineProps<{ name: string; hint: string; size?: string }>();
defineSlots<{ default(): unknown }>();
</script>

<template>
  <p>
    <b>{{ name }}</b> <span v-if="size" class="figure dim">{{ size }}</span><small class="dim">{{ hint }}</small>
  </p>
  <div><slot /></div>
</template>

<style scoped>
small {
  display: block;
}

div {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: 6px;
}
</style>
