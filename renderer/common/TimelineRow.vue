<script setup lang="ts">
defineSlots<{ head(): unknown; default(): unknown }>();
</script>

<template>
  <div class="timeline-row">
    <div class="head"><slot name="head" /></div>
    <div class="lane"><slot /></div>
  </div>
</template>

<style scoped>
.timeline-row {
  display: grid;
  grid-template-columns: var(--gutter) minmax(0, 1fr);
  flex: none;
  border-bottom: 1px solid var(--rule);
}
.head {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 0 10px;
  overflow: hidden;
  font-size: 11.5px;
  line-height: 1.2;
}
.lane {
  position: relative;
  overflow: hidden;
  background: var(--ground);
}
</style>
