<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { watch } from 'vue';
import { CUT_OFF } from '#shared/formats/problems';
import { isMission } from '#shared/replay/model';
import { useGame } from '../library/game-store';
import GamePanel from '../library/GamePanel.vue';
import { useReplay } from '../stores/replay';
import { useShell } from '../stores/shell';
import EventLog from './EventLog.vue';
import ReplayInfo from './ReplayInfo.vue';

const replays = useReplay();
const game = useGame();
const shell = useShell();

watch(
  () => replays.opened,
  () => {
    shell.sideTab = isMission(replays.replay) ? 'info' : 'events';
    const cutOff = replays.replay.warnings.find((warning) => warning.startsWith(CUT_OFF));
    if (cutOff) shell.report(`${replays.name}: ${cutOff}. All that came before is shown.`);
  },
  { immediate: true },
);
</script>

<template>
  <TabsRoot v-model="shell.sideTab">
    <TabsList aria-label="Debrief">
      <TabsTrigger value="events">Events</TabsTrigger>
      <TabsTrigger value="info">
        {{ isMission(replays.replay) ? 'Briefing' : 'Info' }}
        <TriangleAlert v-if="replays.replay.warnings.length" :size="13" class="warning" aria-label="with warnings" />
      </TabsTrigger>
      <TabsTrigger value="game">
        Game
        <TriangleAlert v-if="game.lacks.length" :size="13" class="warning" aria-label="something is lacking" />
      </TabsTrigger>
    </TabsList>
  </TabsRoot>
  <EventLog v-if="shell.sideTab === 'events'" />
  <GamePanel v-else-if="shell.sideTab === 'game'" />
  <ReplayInfo v-else />
</template>

<style scoped>
[role='tablist'] {
  padding: 6px 8px;
  border-bottom: 1px solid var(--line);
}
</style>
