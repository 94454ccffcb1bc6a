<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed } from 'vue';
import { isMission } from '#shared/model/replay/model';
import FormationList from '../features/formation/FormationList.vue';
import ReplayInfo from '../features/info/ReplayInfo.vue';
import LandingList from '../features/landings/LandingList.vue';
import EventLog from '../features/log/EventLog.vue';
import NotesPanel from '../features/notes/NotesPanel.vue';
import PilotsPanel from '../features/pilots/PilotsPanel.vue';
import StoryPanel from '../features/story/StoryPanel.vue';
import { useDocument } from '../stores/document';
import { useGame } from '../stores/game';
import { t } from '../stores/settings';
import { useSidePanel, type TabName } from '../stores/side-panel';
import FilesTab from './FilesTab.vue';
import LogTab from './LogTab.vue';
import NoDebrief from './NoDebrief.vue';
import OpenCard from './OpenCard.vue';

const doc = useDocument();
const game = useGame();
const sidePanel = useSidePanel();

const tabs = computed((): TabName[] => [
  'story',
  ...(isMission(doc.replay) ? [] : (['pilots'] as const)),
  'log',
  ...(doc.isOpen ? (['notes'] as const) : []),
  'files',
]);
const warns = computed(() => doc.match.leftOut.length + doc.replay.warnings.length + game.missing.length > 0);
</script>

<template>
  <TabsRoot :model-value="sidePanel.tab" :data-analysed="doc.debrief !== null" @update:model-value="sidePanel.showTab">
    <TabsList class="tabs" :aria-label="t('tab.list')">
      <TabsTrigger v-for="name in tabs" :key="name" :value="name" @click="sidePanel.showTab(name)">
        {{ t(`tab.${name}`) }}
        <TriangleAlert v-if="name === 'files' && warns" :size="12" class="warning" :aria-label="t('tab.warns')" />
      </TabsTrigger>
    </TabsList>
  </TabsRoot>
  <div class="pages">
    <!-- It stays under a card, so that Back returns to the same place in its list. -->
    <div :class="{ covered: sidePanel.card }">
      <LogTab v-if="sidePanel.tab === 'log'" />
      <NotesPanel v-else-if="sidePanel.tab === 'notes'" />
      <FilesTab v-else-if="sidePanel.tab === 'files'" />
      <!-- Events are read before any track. -->
      <EventLog v-else-if="!doc.isOpen" />
      <ReplayInfo v-else-if="isMission(doc.replay)" />
      <NoDebrief v-else-if="!doc.debrief || !doc.story" />
      <PilotsPanel v-else-if="sidePanel.tab === 'pilots'" :debrief="doc.debrief" />
      <StoryPanel v-else :debrief="doc.debrief" :story="doc.story">
        <template #formations><FormationList :formations="doc.debrief.formations" /></template>
        <template #landings><LandingList :debrief="doc.debrief" /></template>
      </StoryPanel>
    </div>
    <OpenCard v-if="sidePanel.card" :card="sidePanel.card" />
  </div>
</template>

<style scoped>
.tabs {
  display: grid;
  grid-auto-flow: column;
  overflow: auto hidden;
  padding: 5px 6px;
  border-bottom: 1px solid var(--line);
}

.tabs > * {
  gap: 3px;
  height: 24px;
  padding: 0 4px;
}

.pages {
  position: relative;
  flex: 1;
}

.pages > * {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
}

.covered {
  visibility: hidden;
}
</style>
