<script setup lang="ts">
import {
  BookmarkPlus,
  Camera,
  ChevronDown,
  ChevronUp,
  Clapperboard,
  Eraser,
  Pencil,
  Presentation,
  Redo2,
  Trash2,
  Undo2,
} from '@lucide/vue';
import { fileName } from '#shared/model/file-names';
import { formatTime } from '#shared/text/units';
import { fieldOf } from '../../common/field';
import IconButton from '../../common/IconButton.vue';
import { useHost } from '../../host/host';
import { useDocument } from '../../stores/document';
import { useNoteEdits } from '../../stores/note-edits';
import { t } from '../../stores/settings';
import { useNotes } from './notes-store';

const notes = useNotes();
const entries = useNoteEdits();
const doc = useDocument();
const host = useHost();
</script>

<template>
  <div v-if="host.document" class="filters">
    <button class="outlined" :title="t('notes.bookmarkHint')" @click="notes.begin()">
      <BookmarkPlus :size="14" /> {{ t('notes.bookmark') }}
    </button>
    <IconButton
      :icon="Pencil"
      :label="t('notes.draw')"
      shortcut="P"
      :aria-pressed="notes.drawing"
      @click="notes.drawing = !notes.drawing"
    />
    <IconButton
      :icon="Presentation"
      :label="t('notes.present')"
      shortcut="F5"
      :disabled="!notes.notes.length"
      @click="notes.presenting = true"
    />
    <IconButton
      class="undo"
      :icon="Undo2"
      :label="t('notes.undo')"
      shortcut="Ctrl+Z"
      :disabled="!entries.undoable.length"
      @click="entries.undo()"
    />
    <IconButton
      :icon="Redo2"
      :label="t('notes.redo')"
      shortcut="Ctrl+Y"
      :disabled="!entries.redoable.length"
      @click="entries.redo()"
    />
  </div>
  <div class="list" :role="notes.notes.length ? 'list' : 'group'" :aria-label="t('notes')">
    <p v-if="!notes.notes.length" class="empty">
      {{ t('notes.empty') }}
    </p>
    <div v-for="note in notes.notes" :key="note.id" role="listitem">
      <button class="row" :aria-current="note.id === notes.chosenId" @click="notes.show(note)">
        <time class="figure dim"
          >{{ formatTime(note.time, 0) }}{{ note.end === null ? '' : `–${formatTime(note.end, 0)}` }}</time
        >
        <span class="clipped">{{ note.text || t('notes.bookmark') }}</span>
        <Pencil v-if="note.strokes.length" :size="12" :aria-label="t('notes.hasDrawing')" />
      </button>
      <p v-if="!host.document && note.id === notes.chosenId && note.text" class="whole">{{ note.text }}</p>
      <div v-if="host.document && note.id === notes.chosenId" class="editor">
        <textarea
          id="note-text"
          :value="note.text"
          :aria-label="t('notes.text')"
          :placeholder="t('notes.placeholder')"
          @input="notes.change(note.id, { text: fieldOf($event).value }, 'typing')"
          @keydown.enter.exact.prevent="fieldOf($event).blur()"
          @keydown.esc="fieldOf($event).blur()"
        />
        <div class="actions">
          <IconButton
            :icon="ChevronUp"
            :label="t('notes.moveUp')"
            :disabled="notes.place === 0"
            @click="notes.move(note.id, -1)"
          />
          <IconButton
            :icon="ChevronDown"
            :label="t('notes.moveDown')"
            :disabled="notes.place === notes.notes.length - 1"
            @click="notes.move(note.id, 1)"
          />
          <IconButton
            v-if="note.strokes.length"
            :icon="Eraser"
            :label="t('notes.erase')"
            @click="notes.change(note.id, { strokes: [] })"
          />
          <IconButton
            v-else
            :icon="Camera"
            :label="t('notes.useCamera')"
            @click="notes.change(note.id, notes.viewAt(note.time))"
          />
          <IconButton :icon="Clapperboard" :label="t('clip.this')" @click="notes.clip(note)" />
          <IconButton :icon="Trash2" :label="t('notes.delete')" @click="entries.edit(note.id, null)" />
        </div>
      </div>
    </div>
  </div>
  <details v-if="notes.elsewhere.length" class="elsewhere dim">
    <summary>{{ t('notes.elsewhere', { count: notes.elsewhere.length }) }}</summary>
    <p v-for="{ id, time, text } in notes.elsewhere" :key="id" class="clipped" :title="text">
      {{ time < doc.merged.start ? t('notes.before') : t('notes.after') }} · {{ text || t('notes.bookmark') }}
    </p>
  </details>
  <button
    v-if="doc.notesPath"
    class="row dim saved"
    :title="`${doc.notesPath}\n${t('notes.share')}`"
    @click="host.document?.revealNotes()"
  >
    <span class="clipped">{{ t('notes.savedIn', { file: fileName(doc.notesPath) }) }}</span>
  </button>
</template>

<style scoped>
.whole {
  padding: 6px 10px;
  white-space: pre-line;
  overflow-wrap: anywhere;
}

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
  grid-template-columns: 1fr 56px;
  gap: 4px;
  padding: 6px 8px;
}
.actions {
  display: grid;
  grid-auto-flow: column;
  grid-template-rows: repeat(2, 26px);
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
