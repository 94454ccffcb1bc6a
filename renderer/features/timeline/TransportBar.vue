<script setup lang="ts">
import {
  BookOpen,
  FileText,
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
import { formatTime } from '#shared/text/units';
import IconButton from '../../common/IconButton.vue';
import { useHost } from '../../host/host';
import { useDocument } from '../../stores/document';
import { SPEEDS, usePlayback } from '../../stores/playback';
import { useLogbook } from '../../stores/logbook';
import { t } from '../../stores/settings';
import { useShell } from '../../stores/shell';
import { useVisibleRange } from '../../stores/visible-range';
import TimeField from './TimeField.vue';
import TimelineOverview from './TimelineOverview.vue';

const playback = usePlayback();
const range = useVisibleRange();
const doc = useDocument();
const shell = useShell();
</script>

<template>
  <div class="transport" role="toolbar" :aria-label="t('transport.label')">
    <IconButton
      v-if="useHost().showText"
      :icon="FileText"
      :label="t('transport.text')"
      @click="useHost().showText?.()"
    />
    <IconButton class="wide" :icon="StepBack" :label="t('transport.back')" shortcut="," @click="playback.step(-1)" />
    <IconButton
      class="wide"
      :icon="Rewind"
      :label="t('transport.reverse')"
      shortcut="R"
      :aria-pressed="playback.direction < 0"
      @click="playback.toggle(-1)"
    />
    <IconButton
      class="primary"
      :icon="playback.direction ? Pause : Play"
      :label="playback.direction ? t('transport.pause') : t('transport.play')"
      shortcut="Space"
      @click="playback.play(playback.direction ? 0 : 1)"
    />
    <IconButton
      class="wide"
      :icon="StepForward"
      :label="t('transport.forward')"
      shortcut="."
      @click="playback.step(1)"
    />
    <select v-model="playback.speed" :aria-label="t('transport.speed')">
      <option v-for="speed in SPEEDS" :key="speed" :value="speed">{{ speed }}×</option>
    </select>
    <TimeField />
    <span class="figure dim wide">/ {{ formatTime(doc.replay.end, 0) }}</span>
    <IconButton
      class="wide"
      :icon="Repeat"
      :label="t('transport.loop')"
      shortcut="L"
      :aria-pressed="playback.loop !== null"
      @click="playback.toggleLoop()"
    />
    <TimelineOverview />
    <IconButton
      class="wide"
      :icon="ZoomOut"
      :label="t('transport.zoomOut')"
      shortcut="-"
      @click="range.zoom(2, playback.time)"
    />
    <IconButton
      class="wide"
      :icon="ZoomIn"
      :label="t('transport.zoomIn')"
      shortcut="+"
      @click="range.zoom(0.5, playback.time)"
    />
    <IconButton
      class="wide"
      :icon="Maximize2"
      :label="t('transport.whole')"
      shortcut="0"
      @click="range.show(range.whole)"
    />
    <IconButton
      v-if="useHost().exports"
      :icon="Share"
      :label="t('export')"
      shortcut="Ctrl+E"
      :disabled="!doc.isOpen"
      @click="shell.sheet = 'export'"
    />
    <IconButton
      v-if="useHost().logbook"
      :icon="BookOpen"
      :label="t('logbook.title')"
      shortcut="Ctrl+B"
      @click="useLogbook().isOver = true"
    />
    <IconButton class="wide" :icon="Keyboard" :label="t('shortcuts')" shortcut="?" @click="shell.sheet = 'shortcuts'" />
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
@media (max-width: 760px), (max-height: 480px) {
  .transport .wide {
    display: none;
  }
}
.primary {
  width: 40px;
}
</style>
