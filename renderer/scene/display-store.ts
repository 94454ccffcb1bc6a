import { ref } from 'vue';
import { defineAppStore } from '../stores/define';

export const TRAIL_CHOICES = [0, 10, 30, 60, 180];
/** 0 is automatic: true size near by, and enlarged in the distance. */
export const SCALE_CHOICES = [0, 1, 2, 5, 10, 25];

/** What the scene shows besides the flight itself. */
export const useDisplay = defineAppStore('display', () => ({
  trailSeconds: ref(30),
  modelScale: ref(0),
  dataStrip: ref(true),
  controls: ref(false),
  /** Only the scene itself: no labels, marks, instruments or controls. */
  clean: ref(false),
  labels: ref(true),
  heightCues: ref(true),
  glidePath: ref(true),
  rangeRings: ref(false),
  clearWeather: ref(false),
}));
