<script setup lang="ts">
import { SplitterGroup, SplitterPanel } from 'reka-ui';
import { useTemplateRef } from 'vue';
import { useNotes } from '../features/notes/notes-store';
import RosterPanel from '../features/roster/RosterPanel.vue';
import TransportBar from '../features/timeline/TransportBar.vue';
import { currentView } from '../stores/define';
import { t } from '../stores/settings';
import PanelEdge from './PanelEdge.vue';
import SceneArea from './SceneArea.vue';
import SidePanel from './SidePanel.vue';
import TimelineArea from './TimelineArea.vue';

const roster = useTemplateRef('roster');
const debrief = useTemplateRef('debrief');
const timeline = useTemplateRef('timeline');
</script>

<template>
  <SplitterGroup direction="vertical" auto-save-id="rows" class="workspace">
    <SplitterPanel :min-size="30">
      <SplitterGroup direction="horizontal" auto-save-id="columns">
        <SplitterPanel ref="roster" class="panel" collapsible :default-size="14" :min-size="10" :max-size="30">
          <RosterPanel :key="currentView.id" />
        </SplitterPanel>
        <PanelEdge :panel="roster" :name="t('panel.roster')" side="left" />
        <SplitterPanel class="view over-scene" :min-size="25">
          <SceneArea />
        </SplitterPanel>
        <PanelEdge :panel="debrief" :name="t('panel.side')" side="right" />
        <SplitterPanel ref="debrief" class="panel" collapsible :default-size="25" :min-size="16" :max-size="60">
          <SidePanel :key="currentView.id" />
        </SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
    <PanelEdge :panel="timeline" :name="t('panel.timeline')" side="bottom" />
    <TransportBar :key="currentView.id" :class="{ 'bar-only': useNotes().presenting }" />
    <SplitterPanel ref="timeline" class="panel" collapsible :default-size="32" :min-size="16">
      <TimelineArea :key="currentView.id" />
    </SplitterPanel>
  </SplitterGroup>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  background: var(--panel);
}
/* Over everything but the playback bar. */
.presenting {
  position: fixed;
  z-index: 3;
  inset: 0 0 38px;
}
.bar-only {
  position: fixed;
  z-index: 3;
  inset: auto 0 0;
}
.view {
  position: relative;
  background: var(--ground);
}
</style>
