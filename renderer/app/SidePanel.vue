<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed, type Component } from 'vue';
import { isMission } from '#shared/model/replay/model';
import FateList from '../features/fates/FateList.vue';
import FlightPanel from '../features/flight/FlightPanel.vue';
import ReplayInfo from '../features/info/ReplayInfo.vue';
import LandingList from '../features/landings/LandingList.vue';
import GamePanel from '../features/library/GamePanel.vue';
import EventLog from '../features/log/EventLog.vue';
import NotesPanel from '../features/notes/NotesPanel.vue';
import ScoreBoard from '../features/scores/ScoreBoard.vue';
import ShotLog from '../features/shots/ShotLog.vue';
import SourcesPanel from '../features/sources/SourcesPanel.vue';
import { useHost } from '../host/host';
import { useDocument } from '../stores/document';
import { useGame } from '../stores/game';
import { t } from '../stores/settings';
import { useSidePanel } from '../stores/side-panel';

interface Tab {
  name: string;
  page: Component;
  needsDebrief?: boolean;
  warns?: boolean;
}

const doc = useDocument();
const game = useGame();
const sidePanel = useSidePanel();

const tabs = computed((): Record<string, Tab> => {
  const mission = isMission(doc.replay);
  return {
    events: { name: t('events'), page: EventLog },
    ...(!mission && {
      shots: { name: t('shots'), page: ShotLog, needsDebrief: true },
      fates: { name: t('fates'), page: FateList, needsDebrief: true },
      score: { name: t('tab.score'), page: ScoreBoard, needsDebrief: true },
      landings: { name: t('landings'), page: LandingList, needsDebrief: true },
      flight: { name: t('tab.data'), page: FlightPanel },
    }),
    ...(doc.isOpen && { notes: { name: t('notes'), page: NotesPanel } }),
    ...(!mission && { sources: { name: t('tab.sources'), page: SourcesPanel, warns: doc.match.leftOut.length > 0 } }),
    info: {
      name: mission ? t('tab.briefing') : t('tab.info'),
      page: ReplayInfo,
      warns: doc.replay.warnings.length > 0,
    },
    ...(useHost().game && { game: { name: t('tab.game'), page: GamePanel, warns: game.missing.length > 0 } }),
  };
});
const current = computed(() => tabs.value[sidePanel.tab] ?? tabs.value.events);
</script>

<template>
  <TabsRoot v-model="sidePanel.tab" :data-analysed="doc.debrief !== null">
    <TabsList :aria-label="t('tab.list')">
      <TabsTrigger v-for="({ name, warns }, key) in tabs" :key="key" :value="key">
        {{ name }}
        <TriangleAlert v-if="warns" :size="12" class="warning" :aria-label="t('tab.warns')" />
      </TabsTrigger>
    </TabsList>
  </TabsRoot>
  <component :is="current.page" v-if="!current.needsDebrief" />
  <component :is="current.page" v-else-if="doc.debrief" :debrief="doc.debrief" />
  <p v-else-if="doc.analysisFailed" class="empty">{{ t('tab.failed') }}</p>
  <p v-else class="empty">{{ t('tab.analysing') }}</p>
</template>

<style scoped>
[role='tablist'] {
  display: grid;
  grid-template-columns: repeat(5, auto);
  overflow: auto hidden;
  padding: 5px 6px;
  border-bottom: 1px solid var(--line);
}
[role='tab'] {
  gap: 3px;
  height: 24px;
  padding: 0 4px;
}
</style>
