<script setup lang="ts">
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { ref, watch } from 'vue';
import RosterPanel from '../features/roster/RosterPanel.vue';
import TransportBar from '../features/timeline/TransportBar.vue';
import { t } from '../stores/settings';
import { useSidePanel } from '../stores/side-panel';
import SceneArea from './SceneArea.vue';
import SidePanel from './SidePanel.vue';
import TimelineArea from './TimelineArea.vue';

// The same panels as on a desktop, one at a time under the 3D view.
const panel = ref<'debrief' | 'timeline' | 'roster'>('debrief');
watch(
  () => useSidePanel().card,
  (card) => card && (panel.value = 'debrief'),
);
</script>

<template>
  <div class="phone">
    <div class="view over-scene"><SceneArea /></div>
    <TransportBar />
    <div class="panel">
      <SidePanel v-if="panel === 'debrief'" />
      <TimelineArea v-else-if="panel === 'timeline'" />
      <RosterPanel v-else />
    </div>
    <TabsRoot v-model="panel" class="switch">
      <TabsList :aria-label="t('phone.panels')">
        <TabsTrigger value="debrief">{{ t('tab.list') }}</TabsTrigger>
        <TabsTrigger value="timeline">{{ t('timeline.label') }}</TabsTrigger>
        <TabsTrigger value="roster">{{ t('phone.roster') }}</TabsTrigger>
      </TabsList>
    </TabsRoot>
  </div>
</template>

<style scoped>
.phone {
  display: grid;
  grid-template: 'view' minmax(0, 2fr) 'bar' auto 'panel' minmax(0, 2.4fr) 'switch' auto / minmax(0, 1fr);
  height: 100%;
}

@media (orientation: landscape) {
  .phone {
    grid-template: 'view panel' minmax(0, 1fr) 'bar switch' auto / minmax(0, 1fr) 340px;
  }
}

.view {
  position: relative;
  grid-area: view;
  overflow: hidden;
}

.panel {
  display: flex;
  flex-direction: column;
  grid-area: panel;
  overflow: hidden;
  background: var(--panel);
}

.switch {
  grid-area: switch;
  padding: 3px;
  border-top: 1px solid var(--line);
}

.switch [role='tab'] {
  flex: 1;
  height: 32px;
}
</style>
