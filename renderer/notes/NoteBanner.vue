<script setup lang="ts">
import { ChevronLeft, ChevronRight, Undo2, X } from '@lucide/vue';
import IconButton from '../common/IconButton.vue';
import { useEntries } from '../stores/entries';
import { PEN_COLOURS, useNotes } from './notes-store';

const [notes, entries] = [useNotes(), useEntries()];
</script>

<template>
  <div v-if="notes.drawing" class="plate" role="group" aria-label="Pen">
    <button
      v-for="(colour, name) in PEN_COLOURS"
      :key="name"
      class="icon"
      :style="{ color: colour }"
      :aria-label="name"
      :aria-pressed="notes.penColour === colour"
      @click="notes.penColour = colour"
    >
      ●
    </button>
    <IconButton :icon="Undo2" label="Undo the stroke" shortcut="Ctrl+Z" @click="entries.undo()" />
    <button @click="notes.drawing = false">Done</button>
  </div>
  <div v-else class="plate agenda" role="group" aria-label="Agenda">
    <IconButton
      :icon="ChevronLeft"
      label="Previous bookmark"
      shortcut="PageUp"
      :disabled="notes.place <= 0"
      @click="notes.step(-1)"
    />
    <span class="warning figure">{{ notes.place + 1 }} of {{ notes.notes.length }}</span>
    <p>{{ notes.chosen?.text }}</p>
    <IconButton
      :icon="ChevronRight"
      label="Next bookmark"
      shortcut="PageDown"
      :disabled="notes.place === notes.notes.length - 1"
      @click="notes.step(1)"
    />
    <IconButton :icon="X" label="Stop presenting" shortcut="Escape" @click="notes.presenting = false" />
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
