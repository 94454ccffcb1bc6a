import * as v from 'valibot';

/** `TextDecoder` labels, with the names that the menu shows. */
export const ENCODINGS = {
  'utf-8': 'UTF-8 (current versions)',
  shift_jis: 'Shift-JIS (old Japanese files)',
  'windows-1252': 'Latin-1 (old European files)',
  'windows-1251': 'Cyrillic',
  gbk: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  'euc-kr': 'Korean',
} as const;

export const UnitsSchema = v.picklist(['aviation', 'metric']);

const pixels = v.pipe(v.number(), v.integer(), v.minValue(-1e6), v.maxValue(1e6));

/** The stored settings. A bad value gives way to its default, and keys from a later version are kept. */
export const SettingsSchema = v.looseObject({
  version: v.fallback(v.number(), 1),
  units: v.fallback(UnitsSchema, 'aviation'),
  encoding: v.fallback(v.picklist(Object.keys(ENCODINGS)), 'utf-8'),
  theme: v.fallback(v.picklist(['dark', 'light', 'system']), 'dark'),
  gameFolders: v.fallback(v.array(v.string()), []),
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
