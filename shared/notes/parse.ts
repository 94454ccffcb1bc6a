import * as v from 'valibot';
import type { Sketch } from '../merge/sketch';
import { extentOf } from '../model/columns';
import { FormatError } from '../model/errors';
import { hashOf } from '../model/replay/content-hash';
import { NOTES_VERSION, NotesFileSchema, NotesFileV1Schema, type NotesFile } from './schema';

type NotesFileV1 = v.InferOutput<typeof NotesFileV1Schema>;

/** Version 1 wrote no more. */
const MOST_LANDMARKS = 40;

/** It does not say who flew what, nor whether online, so those are taken from the replay that it is compared with. */
function sketchOfV1({ fingerprints, landmarks }: NotesFileV1): Sketch {
  const spanOf = (some: typeof landmarks): Pick<Sketch, 'from' | 'to'> => {
    const [from, to] = some.length ? extentOf(Float64Array.from(some, ({ time }) => time)) : [0, 0];
    return { from, to };
  };
  const known = landmarks.slice(0, MOST_LANDMARKS);
  const sorties = [...Map.groupBy(known, ({ name, type }) => `${type}\n${name}`).values()].map((some) => ({
    name: some[0].name,
    type: some[0].type,
    flownBy: 'unknown' as const,
    turnsAt: null,
    ...spanOf(some),
    landmarks: some.flatMap(({ time, position }) => [time, ...position]),
  }));
  // A fingerprint is the map's name and four numbers.
  const field = fingerprints[0]?.split(':').slice(0, -4).join(':').toUpperCase() || null;
  return { field, online: false, isWhole: false, ...spanOf(known), sorties };
}

function fromV1(old: NotesFileV1): NotesFile {
  const sketch = sketchOfV1(old);
  const anchor = hashOf(JSON.stringify([old.fingerprints, sketch]));
  const entries = old.entries.map(({ id, edited, value }): NotesFile['entries'][0] => {
    if (value?.kind !== 'verdict') return { id, edited, anchor, value };
    const decision = value.counts ? 'credit' : 'void-kill';
    return {
      id,
      edited,
      anchor,
      value: { kind: 'ruling', time: value.time, victim: value.victim, decision, killer: null, reason: '' },
    };
  });
  return {
    hotwashNotes: NOTES_VERSION,
    author: '',
    anchors: [{ id: anchor, sketch, fingerprints: old.fingerprints }],
    entries,
  };
}

/** A notes file of this or any earlier version. */
export function parseNotes(text: string): NotesFile {
  const json: unknown = v.parse(v.fallback(v.pipe(v.string(), v.parseJson()), null), text);
  const version = v.is(v.object({ hotwashNotes: v.number() }), json) ? json.hotwashNotes : 0;
  if (version > NOTES_VERSION) throw new FormatError('notes.tooNew');
  const result = v.safeParse(version === 1 ? v.pipe(NotesFileV1Schema, v.transform(fromV1)) : NotesFileSchema, json, {
    abortEarly: true,
  });
  if (!result.success) throw new FormatError('notes.damaged');
  return result.output;
}
