<script setup lang="ts">
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { isMission } from '#shared/model/replay/model';
import FateList from '../features/fates/FateList.vue';
import LandingList from '../features/landings/LandingList.vue';
import EventLog from '../features/log/EventLog.vue';
import ShotLog from '../features/shots/ShotLog.vue';
import { useDocument } from '../stores/document';
import { t } from '../stores/settings';
import { useSidePanel } from '../stores/side-panel';
import NoDebrief from './NoDebrief.vue';

const doc = useDocument();
const sidePanel = useSidePanel();
const LISTS = { shots: ShotLog, fates: FateList, landings: LandingList };
</script>

<template>
  <TabsRoot v-if="!isMission(doc.replay)" v-model="sidePanel.logList">
    <TabsList :aria-label="t('tab.log')">
      <TabsTrigger value="events">{{ t('events') }}</TabsTrigger>
      <TabsTrigger v-for="(_, name) in LISTS" :key="name" :value="name">{{ t(name) }}</TabsTrigger>
    </TabsList>
  </TabsRoot>
  <EventLog v-if="sidePanel.logList === 'events'" />
  <component :is="LISTS[sidePanel.logList]" v-else-if="doc.debrief" :debrief="doc.debrief" />
  <NoDebrief v-else />
</template>

<style scoped>
[role='tablist'] {
  padding: 6px 8px 0;
  overflow: auto hidden;
  font-size: 12px;
}

[role='tab'] {
  flex: 1;
  height: 22px;
}
</style>
