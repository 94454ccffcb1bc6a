<script setup lang="ts">
import { SplitterGroup, SplitterPanel } from 'reka-ui';
import { defineAsyncComponent, useTemplateRef } from 'vue';
import DebriefPanel from '../debrief/DebriefPanel.vue';
import { useNotes } from '../notes/notes-store';
import RosterPanel from '../roster/RosterPanel.vue';
import SceneControls from '../scene/SceneControls.vue';
import TimelinePanel from '../timeline/TimelinePanel.vue';
import TransportBar from '../timeline/TransportBar.vue';
import PanelEdge from './PanelEdge.vue';

// Babylon is most of the page's code; the panels need not wait for it.
const SceneView = defineAsyncComponent(() => import('../scene/SceneView.vue'));

const notes = useNotes();
const roster = useTemplateRef('roster');
const debrief = useTemplateRef('debrief');
const timeline = useTemplateRef('timeline');
</script>

<template>
  <SplitterGroup direction="vertical" auto-save-id="rows" class="workspace">
    <SplitterPanel :min-size="30">
      <SplitterGroup direction="horizontal" auto-save-id="columns">
        <SplitterPanel ref="roster" class="panel" collapsible :default-size="14" :min-size="10" :max-size="30">
          <RosterPanel />
        </SplitterPanel>
        <PanelEdge :panel="roster" name="roster" side="left" />
        <SplitterPanel class="view over-scene" :min-size="25">
          <div :class="{ presenting: notes.presenting }"><SceneView /> <SceneControls /></div>
        </SplitterPanel>
        <PanelEdge :panel="debrief" name="side panel" side="right" />
        <SplitterPanel ref="debrief" class="panel" collapsible :default-size="25" :min-size="16" :max-size="60">
          <DebriefPanel />
        </SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
    <PanelEdge :panel="timeline" name="timeline" side="bottom" />
    <TransportBar :class="{ 'bar-only': notes.presenting }" />
    <SplitterPanel ref="timeline" class="panel" collapsible :default-size="32" :min-size="16">
      <TimelinePanel />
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
