<script setup lang="ts">
import ModalSheet from '../common/ModalSheet.vue';
import { useShell } from '../stores/shell';
import { shortcutGroups } from './shortcuts';

const shell = useShell();
const groups = shortcutGroups();
</script>

<template>
  <ModalSheet v-model="shell.showShortcuts" title="Keyboard shortcuts" class="sheet">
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
  </ModalSheet>
</template>

<style scoped>
.sheet {
  width: min(1020px, 94vw);
}
.groups {
  margin-bottom: 14px;
  columns: 3;
  column-gap: 28px;
}
section {
  display: inline-block;
  width: 100%;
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
