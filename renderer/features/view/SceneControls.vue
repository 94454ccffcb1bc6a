<script setup lang="ts">
import { Crosshair } from '@lucide/vue';
import { useResizeObserver } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { displayName, flewAs, sortieAt } from '#shared/model/replay/pilots';
import { isPresent, lifetime } from '#shared/model/replay/pose';
import { weatherAt } from '#shared/model/replay/weather';
import { formatIn, formatTime, UNITS } from '#shared/text/units';
import { describeCeiling, describeWind } from '#shared/text/weather';
import { needsSecond, useCamera } from '../../scene/camera/camera-store';
import { CAMERA_MODES, type CameraMode } from '../../scene/camera/cameras';
import { useDisplay } from '../../scene/display-store';
import { useReview } from '../../scene/review-store';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { useShell } from '../../stores/shell';
import DisplayMenu from './DisplayMenu.vue';

const playback = usePlayback();
const selection = useSelection();
const camera = useCamera();
const display = useDisplay();
const review = useReview();
const doc = useDocument();
const settings = useSettings();

defineSlots<{ readings(): unknown; banners(): unknown }>();

const AT_HAND: CameraMode[] = ['orbit', 'chase', 'cockpit', 'both', 'top'];
const OTHERS = CAMERA_MODES.filter((mode) => !AT_HAND.includes(mode));
const otherMode = computed({
  get: () => (OTHERS.includes(camera.rig.mode) ? camera.rig.mode : ''),
  set: (mode) => mode && camera.setMode(mode),
});

const conditions = computed(() => {
  const { wind, visibility, layers } = weatherAt(doc.weather, playback.coarseTime);
  const air = t('scene.conditions', {
    wind: describeWind(wind, settings.locale),
    visibility: formatIn(visibility, UNITS[settings.units].distance),
  });
  const ceiling = describeCeiling(layers, doc.replay.clouds, settings.locale);
  return ceiling ? `${air} · ${ceiling}` : air;
});

/** Why the camera is looking at empty air. */
const absence = computed(() => {
  const { subject } = selection;
  if (!subject || isPresent(subject, playback.time)) {
    return needsSecond(camera.rig.mode) && !selection.second ? t('scene.needsSecond') : '';
  }
  const span = lifetime(subject);
  const name = displayName(subject);
  if (!span)
    return subject.startName
      ? t('scene.needsMap', { name, startName: subject.startName })
      : t('scene.unplaced', { name });
  return playback.time < span[0]
    ? t('scene.starts', { name, time: formatTime(span[0], 0) })
    : t('scene.ended', { name, time: formatTime(span[1], 0) });
});

/** Another sortie of the subject's pilot, while the subject itself is not there. */
const flyingNow = computed(() => {
  const pilot = doc.pilots.find((one) => flewAs(one, selection.subjectId));
  const sortie = pilot && sortieAt(pilot, playback.coarseTime);
  return sortie && sortie !== selection.subject && isPresent(sortie, playback.coarseTime) ? sortie : null;
});

useResizeObserver(useTemplateRef('banners'), ([{ contentRect }]) => (useShell().bannersHeight = contentRect.height));
</script>

<template>
  <div class="controls">
    <div class="plate" role="group" :aria-label="t('camera')">
      <button
        v-for="mode in AT_HAND"
        :key="mode"
        :aria-pressed="camera.rig.mode === mode"
        @click="camera.setMode(mode)"
      >
        {{ t(`camera.${mode}`) }}
      </button>
      <select v-model="otherMode" :aria-label="t('scene.moreCameras')" :class="{ chosen: otherMode }">
        <option value="" disabled hidden>{{ t('scene.more') }}</option>
        <option v-for="mode in OTHERS" :key="mode" :value="mode">{{ t(`camera.${mode}`) }}</option>
      </select>
    </div>
    <div class="plate">
      <button
        v-if="doc.replay.recorder"
        :title="t('scene.followHint')"
        :aria-pressed="!selection.chosenId && !selection.spot"
        @click="selection.select(null)"
      >
        <Crosshair :size="14" /> {{ t('scene.follow') }}
      </button>
      <DisplayMenu />
    </div>
  </div>
  <div class="readings">
    <slot v-if="display.dataStrip" name="readings" />
    <p class="plate" :aria-label="t('scene.weather')">
      {{ conditions }}<span v-if="display.clearWeather" class="warning">{{ t('scene.shownClear') }}</span>
    </p>
  </div>
  <div ref="banners" class="notices">
    <slot name="banners" />
    <p v-if="absence && !review.loss && !review.highlight" class="plate">
      {{ absence }}
      <button v-if="flyingNow" class="warning" @click="selection.select(flyingNow.id)">
        {{ t('scene.goToSortie') }}
      </button>
    </p>
  </div>
</template>

<style scoped>
.controls {
  position: absolute;
  inset: 8px 8px auto;
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 6px;
  pointer-events: none;
}
.controls button {
  padding: 0 7px;
}
.controls > * {
  pointer-events: auto;
}
.chosen {
  background: var(--chosen);
}
p {
  padding: 3px 9px;
  font-size: 12px;
}
p button {
  height: 20px;
}

.readings {
  position: absolute;
  inset: auto 70px 8px 8px;
  display: grid;
  justify-items: start;
  gap: 4px;
  overflow: hidden;
  pointer-events: none;
}
.notices {
  display: grid;
  justify-items: center;
  gap: 4px;
  position: absolute;
  top: 46px;
  left: 50%;
  width: max-content;
  max-width: 96%;
  translate: -50%;
}
@media (max-width: 760px), (max-height: 480px) {
  .controls > :last-child,
  .readings > p {
    display: none;
  }

  .controls select {
    width: 76px;
  }

  .readings {
    zoom: 0.85;
  }
}
</style>
