<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue';
import { SplitterResizeHandle, type SplitterPanel } from 'reka-ui';
import { computed } from 'vue';
import { t } from '../stores/settings';

const props = defineProps<{
  panel: InstanceType<typeof SplitterPanel> | null;
  name: string;
  /** The side of the window that the panel folds into. */
  side: 'left' | 'right' | 'bottom';
}>();

const folded = computed(() => props.panel?.isCollapsed);
const turn = computed(() => ({ left: 0, right: 180, bottom: 270 })[props.side] + (folded.value ? 180 : 0));
</script>

<template>
  <SplitterResizeHandle class="edge" :class="side" :aria-label="t('panel.resize', { name })" />
  <div class="anchor" :class="side">
    <button
      :aria-label="t(folded ? 'panel.show' : 'panel.hide', { name })"
      @click="folded ? panel?.expand() : panel?.collapse()"
    >
      <ChevronLeft :size="12" :style="{ rotate: `${turn}deg` }" />
    </button>
  </div>
</template>

<style scoped>
.edge {
  flex: 0 0 2px;
  background: var(--line);
}
.edge:not([data-state='inactive']) {
  background: var(--accent);
}
.anchor {
  position: relative;
  z-index: 2;
}
button {
  position: absolute;
  top: calc(50% - 18px);
  width: 13px;
  height: 36px;
  padding: 0;
  border-radius: 3px;
  background: var(--plate);
}
.right button {
  right: 2px;
}
.bottom button {
  top: -15px;
  left: calc(50% - 18px);
  width: 36px;
  height: 13px;
}
</style>
