<script setup lang="ts">
import {
  Keyboard,
  Maximize2,
  Pause,
  Play,
  Repeat,
  Rewind,
  Share,
  StepBack,
  StepForward,
  ZoomIn,
  ZoomOut,
} from '@lucide/vue';
import { formatTime } from '#shared/units';
import IconButton from '../common/IconButton.vue';
import { useExport } from '../export/export-store';
import { SPEEDS, useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useShell } from '../stores/shell';
import TimeField from './TimeField.vue';
import TimelineOverview from './TimelineOverview.vue';

const clock = useClock();
const replays = useReplay();
const exports = useExport();
const shell = useShell();
</script>

<template>
  <div class="transport" role="toolbar" aria-label="Playback">
    <IconButton :icon="StepBack" label="One frame back" shortcut="," @click="clock.step(-1)" />
    <IconButton
      :icon="Rewind"
      label="Reverse"
      shortcut="R"
      :aria-pressed="clock.direction < 0"
      @click="clock.toggle(-1)"
    />
    <IconButton
      class="primary"
      :icon="clock.direction ? Pause : Play"
      :label="clock.direction ? 'Pause' : 'Play'"
      shortcut="Space"
      @click="clock.play(clock.direction ? 0 : 1)"
    />
    <IconButton :icon="StepForward" label="One frame forward" shortcut="." @click="clock.step(1)" />
    <select v-model="clock.speed" aria-label="Speed">
      <option v-for="speed in SPEEDS" :key="speed" :value="speed">{{ speed }}×</option>
    </select>
    <TimeField />
    <span class="figure dim">/ {{ formatTime(replays.replay.end, 0) }}</span>
    <IconButton
      :icon="Repeat"
      label="Loop"
      shortcut="L"
      :aria-pressed="clock.loop !== null"
      @click="clock.toggleLoop()"
    />
    <TimelineOverview />
    <IconButton :icon="ZoomOut" label="Zoom out" shortcut="-" @click="clock.zoom(2)" />
    <IconButton :icon="ZoomIn" label="Zoom in" shortcut="+" @click="clock.zoom(0.5)" />
    <IconButton :icon="Maximize2" label="Show the whole replay" shortcut="0" @click="clock.show(clock.whole)" />
    <IconButton
      :icon="Share"
      label="Export"
      shortcut="Ctrl+E"
      :disabled="!replays.opened"
      @click="exports.isOpen = true"
    />
    <IconButton :icon="Keyboard" label="Keyboard shortcuts" shortcut="?" @click="shell.showShortcuts = true" />
  </div>
</template>

<style scoped>
.transport {
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
  height: 38px;
  padding: 0 8px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
  white-space: nowrap;
}
.primary {
  width: 40px;
}
</style>
