<script setup lang="ts" generic="Row">
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, useTemplateRef, watch } from 'vue';

const props = defineProps<{
  rows: Row[];
  rowHeight: number;
  /** The row to keep in view. */
  follow?: number;
}>();
defineSlots<{ default(props: { row: Row; index: number }): unknown }>();

const scroller = useTemplateRef('scroller');
const virtualizer = useVirtualizer(
  computed(() => ({
    count: props.rows.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => props.rowHeight,
    overscan: 6,
  })),
);

watch(
  [() => props.follow, () => props.rows, scroller],
  ([row, , element]) => {
    if (row === undefined || !element) return;
    // A row already in view stays put, so that a click does not move the list from under the pointer.
    const top = row * props.rowHeight;
    const inView = top >= element.scrollTop && top + props.rowHeight <= element.scrollTop + element.clientHeight;
    if (!inView) element.scrollTop = top - element.clientHeight / 3;
  },
  { flush: 'post' },
);
</script>

<template>
  <div ref="scroller" class="scroller">
    <div role="list" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start } in virtualizer.getVirtualItems()"
        :key="index"
        role="listitem"
        :style="{ height: `${rowHeight}px`, translate: `0 ${start}px` }"
      >
        <slot :row="rows[index]" :index="index" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  overflow-y: auto;
  contain: strict;
}
[role='list'] {
  position: relative;
}
[role='listitem'] {
  position: absolute;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
}
</style>
