import * as v from 'valibot';
import { LANGUAGE_CODES } from '../text/languages';
import { DisplaySchema } from './display';

/** The values that each choice in the menu may have, the default first. Encodings are `TextDecoder` labels. */
export const CHOICES = {
  units: ['aviation', 'metric'],
  encoding: ['utf-8', 'shift_jis', 'windows-1252', 'windows-1251', 'gbk', 'big5', 'euc-kr'],
  theme: ['dark', 'light', 'system'],
  language: ['system', ...LANGUAGE_CODES],
} as const;

const pixels = v.pipe(v.number(), v.integer(), v.minValue(-1e6), v.maxValue(1e6));

/** The stored settings. A bad value gives way to its default, and keys from a later version are kept. */
export const SettingsSchema = v.looseObject({
  version: v.fallback(v.number(), 1),
  units: v.fallback(v.picklist(CHOICES.units), CHOICES.units[0]),
  encoding: v.fallback(v.picklist(CHOICES.encoding), CHOICES.encoding[0]),
  theme: v.fallback(v.picklist(CHOICES.theme), CHOICES.theme[0]),
  language: v.fallback(v.picklist(CHOICES.language), CHOICES.language[0]),
  display: v.fallback(DisplaySchema, v.getFallbacks(DisplaySchema)),
  gameFolders: v.fallback(v.array(v.string()), []),
  /** The folders of replays that the logbook lists. */
  logbookFolders: v.fallback(v.array(v.string()), []),
  window: v.fallback(
    v.nullable(v.object({ x: pixels, y: pixels, width: pixels, height: pixels, maximized: v.boolean() })),
    null,
  ),
  /** Marks the notes files that this installation writes. Made up at the first start. */
  installation: v.fallback(v.nullable(v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/))), null),
  /** Paths, the latest first. */
  recent: v.fallback(v.array(v.string()), []),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;
