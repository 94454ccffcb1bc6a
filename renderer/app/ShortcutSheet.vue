<script setup lang="ts">
import ModalSheet from '../common/ModalSheet.vue';
import { t } from '../stores/settings';
import { useSheet } from '../stores/shell';
import { shortcutGroups } from './shortcuts';

const isOpen = useSheet('shortcuts');
</script>

<template>
  <ModalSheet v-model="isOpen" :title="t('shortcuts')" class="sheet">
    <div class="groups">
      <section v-for="(shortcuts, heading) in shortcutGroups()" :key="heading">
        <h3>{{ t(`keys.${heading}`) }}</h3>
        <p v-for="[keys, does] in shortcuts" :key="does">
          <span>{{ does }}</span>
          <kbd v-for="key in keys" :key="key">{{ key }}</kbd>
        </p>
      </section>
    </div>
    <p class="dim">
      {{ t('keys.pointer') }}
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
