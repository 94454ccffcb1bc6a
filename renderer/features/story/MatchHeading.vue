<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Story } from '#shared/analysis/story/story';
import { teamOf } from '#shared/model/replay/teams';
import { detailsIn, teamNamesOf, type DetailId } from '#shared/notes/details';
import { describeResult } from '#shared/text/story';
import { fieldOf } from '../../common/field';
import IconButton from '../../common/IconButton.vue';
import TeamMark from '../../common/TeamMark.vue';
import { useHost } from '../../host/host';
import { useDocument } from '../../stores/document';
import { useNoteEdits } from '../../stores/note-edits';
import { t, useSettings } from '../../stores/settings';
import RunningScore from './RunningScore.vue';

const props = defineProps<{ story: Story }>();
const doc = useDocument();
const settings = useSettings();
const isEditing = ref(false);

const result = computed(() => describeResult(props.story, doc.teamNames, settings.locale));
const fallbackTitle = computed(() => doc.merged.title || doc.merged.field?.name.replaceAll('_', ' ') || doc.name);
const suggested = computed(() => teamNamesOf(doc.merged, detailsIn([])));

function set(id: DetailId, event: Event): void {
  const text = fieldOf(event).value.trim();
  useNoteEdits().edit(id, text ? { kind: 'detail', text } : null);
}
</script>

<template>
  <header>
    <p class="title">
      <span class="clipped">{{ doc.details.title || fallbackTitle }}</span>
      <time class="dim figure">{{ doc.details.date }}</time>
      <IconButton
        v-if="useHost().document"
        :icon="Pencil"
        :label="t('story.edit')"
        :aria-pressed="isEditing"
        @click="isEditing = !isEditing"
      />
    </p>
    <div v-if="isEditing" class="details" @keydown.enter="fieldOf($event).blur()">
      <label
        >{{ t('story.title') }}
        <input maxlength="60" :value="doc.details.title" :placeholder="fallbackTitle" @change="set('title', $event)"
      /></label>
      <label
        >{{ t('story.date') }}
        <input type="date" max="9999-12-31" :value="doc.details.date" @change="set('date', $event)"
      /></label>
      <label v-for="team in story.teams" :key="team.iff">
        <span><TeamMark :of="team" /> {{ teamOf(team).name }}</span>
        <input
          :value="doc.details.teamNames[team.iff]"
          :placeholder="suggested[team.iff]"
          @change="set(`team${team.iff}`, $event)"
        />
      </label>
    </div>
    <template v-if="result">
      <h2>{{ result }}</h2>
      <RunningScore :teams="story.teams" />
    </template>
  </header>
</template>

<style scoped>
header {
  padding: 4px 10px 0;
}

.title {
  display: flex;
  align-items: center;
  gap: 8px;
}

.title time {
  flex: none;
  margin-right: auto;
}

h2 {
  font-size: 20px;
  overflow-wrap: anywhere;
}

label {
  display: grid;
  grid-template-columns: 60px minmax(0, 1fr);
  align-items: center;
  margin-bottom: 4px;
}
</style>
