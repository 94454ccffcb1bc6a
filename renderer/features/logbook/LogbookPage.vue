<script setup lang="ts">
import { ArrowLeft, FolderOpen, Folders, Play, Share } from '@lucide/vue';
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { ref } from 'vue';
import { causeOf } from '#shared/model/errors';
import { useHost } from '../../host/host';
import { useLogbook } from '../../stores/logbook';
import { t } from '../../stores/settings';
import { useShell } from '../../stores/shell';
import FlightList from './FlightList.vue';
import FolderList from './FolderList.vue';
import PilotTrends from './PilotTrends.vue';

const host = useHost();
const logbook = useLogbook();
const saved = ref<string | null>(null);

async function save(format: 'csv' | 'html'): Promise<void> {
  saved.value =
    (await host.logbook?.exportLogbook(format).catch((error: unknown) => useShell().report(causeOf(error)))) ?? null;
}
</script>

<template>
  <header>
    <button
      v-if="logbook.isOver"
      :title="`${t('logbook.back')} (Escape)`"
      :aria-label="t('logbook.back')"
      class="icon"
      @click="logbook.isOver = false"
    >
      <ArrowLeft :size="16" />
    </button>
    <h1>{{ t('logbook.title') }}</h1>
    <TabsRoot v-model="logbook.tab">
      <TabsList :aria-label="t('logbook.title')">
        <TabsTrigger value="flights">{{ t('logbook.flights') }}</TabsTrigger>
        <TabsTrigger value="pilots">{{ t('tab.pilots') }}</TabsTrigger>
      </TabsList>
    </TabsRoot>
    <span class="status dim" role="status">
      <template v-if="logbook.progress !== null"
        >{{ t('logbook.reading') }} <progress :value="logbook.progress" :aria-label="t('progress')"
      /></template>
      <span v-else-if="saved" class="clipped">{{ t('logbook.saved', { name: saved }) }}</span>
    </span>
    <button popovertarget="logbook-folders"><Folders :size="15" /> {{ t('logbook.folders') }}</button>
    <FolderList id="logbook-folders" popover />
    <button popovertarget="logbook-export" :disabled="!logbook.matches.length || logbook.progress !== null">
      <Share :size="15" /> {{ t('export') }}
    </button>
    <div id="logbook-export" popover>
      <button class="row" popovertarget="logbook-export" @click="save('html')">{{ t('logbook.asPage') }}</button>
      <button class="row" popovertarget="logbook-export" @click="save('csv')">{{ t('logbook.asCsv') }}</button>
    </div>
    <button @click="host.files?.openDemo()"><Play :size="15" /> {{ t('start.demo') }}</button>
    <button class="primary" @click="host.files?.chooseFiles(false)">
      <FolderOpen :size="15" /> {{ t('start.open') }}
    </button>
  </header>
  <main :aria-busy="logbook.progress !== null || !logbook.content">
    <FlightList v-if="logbook.tab === 'flights'" />
    <PilotTrends v-else />
  </main>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 8px 14px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
  white-space: nowrap;
}

h1 {
  margin-right: 12px;
  font-size: 19px;
}

[role='tab'] {
  padding: 0 12px;
}

.status {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: 8px;
  min-width: 0;
}

main {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
</style>
