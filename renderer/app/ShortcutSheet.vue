<script setup lang="ts">
import { X } from '@lucide/vue';
import { useTemplateRef, watchPostEffect } from 'vue';
import IconButton from '../common/IconButton.vue';
import { useShell } from '../stores/shell';
import { shortcutGroups } from './shortcuts';

const shell = useShell();
const groups = shortcutGroups();
const dialog = useTemplateRef('dialog');

watchPostEffect(() => (shell.showShortcuts ? dialog.value?.showModal() : dialog.value?.close()));
</script>

<template>
  <dialog ref="dialog" aria-label="Keyboard shortcuts" closedby="any" @close="shell.showShortcuts = false">
    <header>
      <h2>Keyboard shortcuts</h2>
      <IconButton :icon="X" label="Close" @click="shell.showShortcuts = false" />
    </header>
    <div class="groups">
      <section v-for="(shortcuts, heading) in groups" :key="heading">
        <h3>{{ heading }}</h3>
        <p v-for="[keys, does] in shortcuts" :key="does">
          <span>{{ does }}</span>
          <kbd v-for="key in keys" :key="key">{{ key }}</kbd>
        </p>
      </section>
    </div>
    <p class="dim">
      On the timeline: drag to scrub, wheel to zoom, Shift+wheel or right-drag to pan, Shift+drag to loop a range. In
      the 3D view: drag to turn, wheel to zoom, click to select, Shift+click for a second object. In free flight: W, A,
      S and D move, Q and E sink and climb.
    </p>
  </dialog>
</template>

<style scoped>
dialog {
  width: min(1160px, 92vw);
  margin: auto;
  padding: 16px 22px 20px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--panel);
  color: inherit;
}
dialog::backdrop {
  background: rgb(0 0 0 / 55%);
}
header {
  display: flex;
  justify-content: space-between;
}
.groups {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
  gap: 0 28px;
  margin-bottom: 14px;
}
section p {
  display: flex;
  align-items: start;
  gap: 4px;
  padding: 3px 0;
}
span {
  flex: 1;
}
kbd {
  min-width: 22px;
  padding: 1px 5px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--raised);
  font: inherit;
  text-align: center;
}
</style>
