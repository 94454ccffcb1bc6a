<script setup lang="ts">
import { isMission } from '#shared/model/replay/model';
import ReplayInfo from '../features/info/ReplayInfo.vue';
import GamePanel from '../features/library/GamePanel.vue';
import SourcesPanel from '../features/sources/SourcesPanel.vue';
import { useHost } from '../host/host';
import { useDocument } from '../stores/document';
import { t } from '../stores/settings';

const doc = useDocument();
</script>

<template>
  <div class="files" tabindex="0">
    <template v-if="!isMission(doc.replay)">
      <ReplayInfo />
      <section :aria-label="t('tab.sources')">
        <h3>{{ t('tab.sources') }}</h3>
        <SourcesPanel />
      </section>
    </template>
    <section v-if="useHost().game" :aria-label="t('tab.game')">
      <h3>{{ t('tab.game') }}</h3>
      <GamePanel />
    </section>
  </div>
</template>

<style scoped>
.files {
  overflow: hidden auto;
}

section {
  border-top: 1px solid var(--line);
}

h3 {
  margin: 10px 12px -8px;
}
</style>
