<script setup lang="ts">
import { ChevronLeft, ChevronRight, MoveUpRight, Pencil, Type, Undo2, X } from '@lucide/vue';
import IconButton from '../../common/IconButton.vue';
import { useNoteEdits } from '../../stores/note-edits';
import { t } from '../../stores/settings';
import { PEN_COLOURS, useNotes } from './notes-store';

const notes = useNotes();
const entries = useNoteEdits();
const TOOLS = { line: Pencil, arrow: MoveUpRight, text: Type };
</script>

<template>
  <div v-if="notes.drawing" class="plate" role="group" :aria-label="t('pen.label')">
    <button
      v-for="(colour, name) in PEN_COLOURS"
      :key="name"
      class="icon"
      :style="{ color: colour }"
      :aria-label="t(`pen.${name}`)"
      :aria-pressed="notes.penColour === colour"
      @click="notes.penColour = colour"
    >
      ●
    </button>
    <IconButton
      v-for="(icon, tool) in TOOLS"
      :key="tool"
      :icon="icon"
      :label="t(`pen.${tool}`)"
      :aria-pressed="notes.penTool === tool"
      @click="notes.penTool = tool"
    />
    <input
      v-if="notes.penTool === 'text'"
      v-model.trim="notes.penText"
      :aria-label="t('pen.words')"
      :placeholder="t('pen.words')"
    />
    <IconButton :icon="Undo2" :label="t('pen.undo')" shortcut="Ctrl+Z" @click="entries.undo()" />
    <button @click="notes.drawing = false">{{ t('done') }}</button>
  </div>
  <div v-else class="plate agenda" role="group" :aria-label="t('agenda.label')">
    <IconButton
      :icon="ChevronLeft"
      :label="t('agenda.previous')"
      shortcut="PageUp"
      :disabled="notes.place <= 0"
      @click="notes.step(-1)"
    />
    <span class="warning figure">{{ t('position', { place: notes.place + 1, count: notes.notes.length }) }}</span>
    <p>{{ notes.chosen?.text }}</p>
    <IconButton
      :icon="ChevronRight"
      :label="t('agenda.next')"
      shortcut="PageDown"
      :disabled="notes.place === notes.notes.length - 1"
      @click="notes.step(1)"
    />
    <IconButton :icon="X" :label="t('agenda.stop')" shortcut="Escape" @click="notes.presenting = false" />
  </div>
</template>

<style scoped>
.agenda {
  gap: 10px;
  padding: 6px;
  font-size: 20px;
}
span {
  white-space: nowrap;
}
p {
  max-width: 60vw;
  white-space: pre-line;
}
</style>
