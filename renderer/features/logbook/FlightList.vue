<script setup lang="ts">
import { StickyNote } from '@lucide/vue';
import { computed } from 'vue';
import { dateOf } from '#shared/logbook/dates';
import { searchTexts, matchesSearch } from '#shared/logbook/search';
import { THUMBNAIL } from '#shared/logbook/thumbnail';
import { hasCode } from '#shared/model/message';
import { teamOf } from '#shared/model/replay/teams';
import { commaList } from '#shared/text/locale';
import { describeMatchResult, mapName, matchTitle, personName } from '#shared/text/logbook';
import VirtualList from '../../common/VirtualList.vue';
import { useLogbook } from '../../stores/logbook';
import { t, useSettings } from '../../stores/settings';

const logbook = useLogbook();
const settings = useSettings();

/** Worked out at the first search. */
const texts = computed(() => searchTexts(logbook.matches, logbook.people));
const rows = computed(() => {
  const isFound = matchesSearch(logbook.search);
  return (
    logbook.search.trim() ? logbook.matches.filter((_, i) => isFound(texts.value[i])) : logbook.matches
  ).toReversed();
});
const unread = computed(
  () => logbook.content?.leftOut.filter(({ reason }) => !hasCode(reason, 'merge.noFlight')).length ?? 0,
);
</script>

<template>
  <div class="search">
    <input
      v-model="logbook.search"
      type="search"
      :placeholder="t('logbook.search')"
      :aria-label="t('logbook.search')"
    />
    <span class="dim">{{ t('logbook.flightCount', { count: rows.length }) }}</span>
    <button v-if="unread" class="warning" popovertarget="logbook-folders">
      {{ t('logbook.leftOut', { count: unread }) }}
    </button>
  </div>
  <p v-if="!rows.length && logbook.content && logbook.progress === null" class="empty">
    {{ t(logbook.matches.length ? 'logbook.notFound' : 'logbook.empty') }}
  </p>
  <VirtualList v-slot="{ row }" :rows :row-height="62">
    <button class="flight" @click="logbook.open(row)">
      <svg :viewBox="`0 0 ${THUMBNAIL.width} ${THUMBNAIL.height}`" aria-hidden="true">
        <path v-for="{ iff, path } in row.tracks" :key="iff" :d="path" :stroke="teamOf({ iff }).colour" />
      </svg>
      <span class="lines figure" :title="row.date ? '' : t('logbook.savedOn')">
        <span>{{ row.date ? '' : '≈ ' }}{{ dateOf(row) }}</span>
        <small class="dim">{{ t('logbook.minutes', { count: Math.max(1, Math.round(row.seconds / 60)) }) }}</small>
      </span>
      <span class="lines">
        <b class="clipped">{{ matchTitle(row, settings.locale) }}</b>
        <small class="clipped dim">{{
          commaList([...new Set(row.pilots.map(({ name }) => personName(name, settings.locale)))], settings.locale)
        }}</small>
      </span>
      <span class="lines">
        <span class="clipped">{{ mapName(row, settings.locale) }}</span>
        <small v-if="row.files.length > 1" class="dim">{{ t('logbook.files', { count: row.files.length }) }}</small>
      </span>
      <span class="clipped">{{ describeMatchResult(row, settings.locale) }}</span>
      <span class="dim notes" :title="t('logbook.notes', { count: row.notes.length })">
        <template v-if="row.notes.length"
          ><StickyNote :size="14" :aria-label="t('notes')" /> {{ row.notes.length }}</template
        >
      </span>
    </button>
  </VirtualList>
</template>

<style scoped>
.search {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 10px 14px;
}

input {
  width: 360px;
}

.flight {
  display: grid;
  grid-template-columns: 85px 96px minmax(0, 5fr) minmax(0, 2fr) minmax(0, 3fr) 44px;
  gap: 16px;
  height: 100%;
  padding: 0 14px;
  border-top: 1px solid var(--rule);
  border-radius: 0;
  text-align: left;
}

.flight > svg {
  border-radius: 4px;
  background: #16212d;
  fill: none;
  stroke-linejoin: round;
  stroke-opacity: 0.85;
}

.lines {
  display: grid;
  gap: 2px;
}

.notes {
  display: flex;
  align-items: center;
  gap: 4px;
}
</style>
