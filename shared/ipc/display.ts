import * as v from 'valibot';

export const TRAIL_CHOICES = [0, 10, 30, 60, 180];
/** 0 is automatic: true size near by, and enlarged in the distance. */
export const SCALE_CHOICES = [0, 1, 2, 5, 10, 25];
export const QUALITY_CHOICES = ['automatic', 'full'] as const;

/** The choices of the 3D view's Display menu. A bad value gives way to its default. */
export const DisplaySchema = v.object({
  quality: v.fallback(v.picklist(QUALITY_CHOICES), 'automatic'),
  trailSeconds: v.fallback(v.picklist(TRAIL_CHOICES), 30),
  modelScale: v.fallback(v.picklist(SCALE_CHOICES), 0),
  labels: v.fallback(v.boolean(), true),
  dataStrip: v.fallback(v.boolean(), true),
  controls: v.fallback(v.boolean(), false),
  heightCues: v.fallback(v.boolean(), true),
  glidePath: v.fallback(v.boolean(), true),
  rangeRings: v.fallback(v.boolean(), false),
  clearWeather: v.fallback(v.boolean(), false),
});
