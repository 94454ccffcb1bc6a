<script setup lang="ts">
import { FolderPlus, X } from '@lucide/vue';
import { computed } from 'vue';
import { fileName } from '#shared/model/file-names';
import { hasCode } from '#shared/model/message';
import IconButton from '../../common/IconButton.vue';
import { useHost } from '../../host/host';
import { useLogbook } from '../../stores/logbook';
import { t } from '../../stores/settings';

const host = useHost();
const logbook = useLogbook();

const MOST_LISTED = 100;
/** A mission is no flight, and nobody expects it here. */
const problems = computed(() => [
  ...(logbook.content?.leftOut ?? [])
    .filter(({ reason }) => !hasCode(reason, 'merge.noFlight'))
    .map(({ file, reason }) => t('merge.leftOut', { file: fileName(file), reason })),
  ...(logbook.content?.warnings ?? [])
    .filter((warning) => hasCode(warning, 'notes.unreadable'))
    .map((warning) => t(warning)),
]);
</script>

<template>
  <div class="folders">
    <p v-for="{ path, isOwn } in logbook.settings.folders" :key="path" class="folder">
      <span :title="path">{{ path }}</span>
      <IconButton
        v-if="isOwn"
        :icon="X"
        :label="t('logbook.removeFolder')"
        @click="host.logbook?.removeLogbookFolder(path)"
      />
      <small v-else class="dim">{{ t('logbook.gameFolder') }}</small>
    </p>
    <button class="outlined" @click="host.logbook?.addLogbookFolder()">
      <FolderPlus :size="15" /> {{ t('logbook.addFolder') }}
    </button>
    <p v-for="problem in problems.slice(0, MOST_LISTED)" :key="problem" class="warning">{{ problem }}</p>
    <p v-if="problems.length > MOST_LISTED" class="dim">
      {{ t('timeline.more', { count: problems.length - MOST_LISTED }) }}
    </p>
  </div>
</template>

<style scoped>
.folders {
  width: 420px;
  white-space: normal;
  overflow-wrap: anywhere;
}

.folder {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
}

small {
  flex: none;
}
</style>
