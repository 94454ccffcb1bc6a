<script setup lang="ts">
import { computed } from 'vue';
import { splitTag } from '#shared/model/replay/tags';

const props = defineProps<{ name: string }>();
const parts = computed(() => splitTag(props.name));
</script>

<template>
  <span class="pilot-name"
    ><span class="clipped tag">{{ parts[0] }}</span
    ><span class="clipped">{{ parts[1] }}</span></span
  >
</template>

<style scoped>
.pilot-name {
  display: inline-flex;
  min-width: 0;
}

/* Where there is too little room, the squadron's tag gives way first. */
.tag {
  flex-shrink: 10000;
  white-space: pre;
}
</style>
