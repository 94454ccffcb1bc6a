<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed, watch, type Component } from 'vue';
import { CUT_OFF, WRONG_ENCODING } from '#shared/formats/problems';
import { isMission } from '#shared/replay/model';
import { fileName } from '#shared/units';
import { useGame } from '../library/game-store';
import GamePanel from '../library/GamePanel.vue';
import NotesPanel from '../notes/NotesPanel.vue';
import SourcesPanel from '../sources/SourcesPanel.vue';
import { useReplay } from '../stores/replay';
import { useShell } from '../stores/shell';
import EventLog from './EventLog.vue';
import FateList from './FateList.vue';
import FlightPanel from './FlightPanel.vue';
import LandingList from './LandingList.vue';
import ReplayInfo from './ReplayInfo.vue';
import ScoreBoard from './ScoreBoard.vue';
import ShotLog from './ShotLog.vue';

interface Tab {
  name: string;
  page: Component;
  needsDebrief?: boolean;
  warns?: boolean;
}

const [replays, game, shell] = [useReplay(), useGame(), useShell()];

const tabs = computed((): Record<string, Tab> => {
  const mission = isMission(replays.replay);
  return {
    events: { name: 'Events', page: EventLog },
    ...(!mission && {
      shots: { name: 'Shots', page: ShotLog, needsDebrief: true },
      fates: { name: 'Fates', page: FateList, needsDebrief: true },
      score: { name: 'Score', page: ScoreBoard, needsDebrief: true },
      landings: { name: 'Landings', page: LandingList, needsDebrief: true },
      flight: { name: 'Data', page: FlightPanel },
    }),
    ...(replays.opened && { notes: { name: 'Notes', page: NotesPanel } }),
    ...(!mission && { sources: { name: 'Sources', page: SourcesPanel, warns: replays.match.leftOut.length > 0 } }),
    info: { name: mission ? 'Briefing' : 'Info', page: ReplayInfo, warns: replays.replay.warnings.length > 0 },
    game: { name: 'Game', page: GamePanel, warns: game.lacks.length > 0 },
  };
});
const current = computed(() => tabs.value[shell.sideTab] ?? tabs.value.events);

// Events are all that there is to show while the flights are being read.
watch(
  () => replays.outline,
  (outline) => outline && (shell.sideTab = 'events'),
);
watch(
  () => replays.opened,
  () => {
    shell.sideTab = isMission(replays.replay) ? 'info' : 'events';
    const cutOff = replays.replay.warnings.find((warning) => warning.includes(CUT_OFF));
    if (cutOff)
      shell.report(`${cutOff.startsWith(CUT_OFF) ? `${replays.name}: ` : ''}${cutOff}. All that came before is shown.`);
    const garbled = replays.replay.warnings.find((warning) => warning.includes(WRONG_ENCODING));
    if (garbled) shell.report(`${garbled.startsWith(WRONG_ENCODING) ? `${replays.name}: ` : ''}${garbled}.`);
    for (const { file, reason } of replays.match.leftOut) shell.report(`${fileName(file)} is left out: ${reason}`);
  },
  { immediate: true },
);
</script>

<template>
  <TabsRoot v-model="shell.sideTab" :data-analysed="replays.debrief !== null">
    <TabsList aria-label="Debrief">
      <TabsTrigger v-for="({ name, warns }, key) in tabs" :key="key" :value="key">
        {{ name }}
        <TriangleAlert v-if="warns" :size="12" class="warning" aria-label="with warnings" />
      </TabsTrigger>
    </TabsList>
  </TabsRoot>
  <component :is="current.page" v-if="!current.needsDebrief" />
  <component :is="current.page" v-else-if="replays.debrief" :debrief="replays.debrief" />
  <p v-else-if="replays.hasNoDebrief && !replays.outline" class="empty">
    The debrief could not be worked out. The replay still plays.
  </p>
  <p v-else class="empty">Working out the debrief…</p>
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
