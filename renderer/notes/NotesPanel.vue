<script setup lang="ts">
import { BookmarkPlus, Camera, Eraser, Pencil, Presentation, Redo2, Trash2, Undo2 } from '@lucide/vue';
import { fileName, formatTime, plural } from '#shared/units';
import { fieldOf } from '../common/field';
import IconButton from '../common/IconButton.vue';
import { useEntries } from '../stores/entries';
import { useReplay } from '../stores/replay';
import { useNotes } from './notes-store';

const [notes, entries, replays] = [useNotes(), useEntries(), useReplay()];
const { hotwash } = window;

/** An Enter that confirms a word in an input method is not the end of the note. */
function finish(event: KeyboardEvent): void {
  if (event.isComposing) return;
  event.preventDefault();
  fieldOf(event).blur();
}
</script>

<template>
  <div class="filters">
    <button class="outlined" title="At the playhead, or over the loop (M)" @click="notes.begin()">
      <BookmarkPlus :size="14" /> Bookmark
    </button>
    <IconButton
      :icon="Pencil"
      label="Draw"
      shortcut="P"
      :aria-pressed="notes.drawing"
      @click="notes.drawing = !notes.drawing"
    />
    <IconButton
      :icon="Presentation"
      label="Present"
      shortcut="F5"
      :disabled="!notes.notes.length"
      @click="notes.presenting = true"
    />
    <IconButton
      class="undo"
      :icon="Undo2"
      label="Undo"
      shortcut="Ctrl+Z"
      :disabled="!entries.undoable.length"
      @click="entries.undo()"
    />
    <IconButton
      :icon="Redo2"
      label="Redo"
      shortcut="Ctrl+Y"
      :disabled="!entries.redoable.length"
      @click="entries.redo()"
    />
  </div>
  <div class="list" :role="notes.notes.length ? 'list' : 'group'" aria-label="Notes">
    <p v-if="!notes.notes.length" class="empty">
      Press M to bookmark a moment with its camera. With a loop set, the bookmark covers that range.
    </p>
    <div v-for="note in notes.notes" :key="note.id" role="listitem">
      <button class="row" :aria-current="note.id === notes.chosenId" @click="notes.show(note)">
        <time class="figure dim"
          >{{ formatTime(note.time, 0) }}{{ note.end === null ? '' : `–${formatTime(note.end, 0)}` }}</time
        >
        <span class="clipped">{{ note.text || 'Bookmark' }}</span>
        <Pencil v-if="note.strokes.length" :size="12" aria-label="with a drawing" />
      </button>
      <div v-if="note.id === notes.chosenId" class="editor">
        <textarea
          id="note-text"
          :value="note.text"
          aria-label="Note"
          placeholder="What is there to learn here? Enter when done."
          @input="notes.change(note.id, { text: fieldOf($event).value }, 'typing')"
          @keydown.enter.exact="finish"
          @keydown.esc="fieldOf($event).blur()"
        />
        <div>
          <IconButton
            v-if="note.strokes.length"
            :icon="Eraser"
            label="Erase the drawing"
            @click="notes.change(note.id, { strokes: [] })"
          />
          <IconButton
            v-else
            :icon="Camera"
            label="Use the present camera"
            @click="notes.change(note.id, notes.viewAt(note.time))"
          />
          <IconButton :icon="Trash2" label="Delete the note" @click="entries.edit(note.id, null)" />
        </div>
      </div>
    </div>
  </div>
  <details v-if="notes.elsewhere.length" class="elsewhere dim">
    <summary>{{ plural(notes.elsewhere.length, 'note') }} outside this recording</summary>
    <p v-for="{ id, time, text } in notes.elsewhere" :key="id" class="clipped" :title="text">
      {{ time < replays.whole.start ? 'Before' : 'After' }} · {{ text || 'Bookmark' }}
    </p>
  </details>
  <button
    v-if="entries.savedTo"
    class="row dim saved"
    :title="`${entries.savedTo}\nSend this file to share the notes.`"
    @click="hotwash.revealNotes()"
  >
    <span class="clipped">Saved in {{ fileName(entries.savedTo) }}</span>
  </button>
</template>

<style scoped>
.list {
  flex: 1;
  overflow: hidden auto;
}
.undo {
  margin-left: auto;
}
.row {
  flex: none;
  height: 28px;
}
.editor {
  display: grid;
  grid-template-columns: 1fr 28px;
  gap: 4px;
  padding: 6px 8px;
}
textarea {
  min-height: 54px;
  padding: 5px 8px;
  border: 0;
  border-radius: 5px;
  background: var(--raised);
  color: inherit;
  font: inherit;
  resize: none;
  field-sizing: content;
}
.elsewhere {
  flex: none;
  max-height: 30%;
  padding: 6px 10px;
  border-top: 1px solid var(--line);
  font-size: 12px;
  overflow: hidden auto;
}
.saved {
  border-top: 1px solid var(--line);
  font-size: 11.5px;
}
</style>
