import * as v from 'valibot';
import type { Sketch } from '../merge/sketch';

export const NOTES_VERSION = 2;
export const NOTES_ENDING = '.hotwash.json';

const finite = v.pipe(v.number(), v.finite());
const vector = v.tuple([finite, finite, finite]);

/** Names an object in a way that holds for any file of the match: `A3` and the like do not. */
const ObjectRef = v.object({
  kind: v.picklist(['aircraft', 'ground']),
  name: v.string(),
  type: v.string(),
  position: vector,
});

const Camera = v.object({
  mode: v.string(),
  heading: finite,
  pitch: finite,
  range: finite,
  span: finite,
  margin: finite,
  pan: vector,
  anchor: vector,
  glance: v.tuple([finite, finite]),
});

/** Points are from the middle of the view, in view heights, with y down. */
const Stroke = v.object({
  colour: v.pipe(v.string(), v.hexColor()),
  points: v.array(v.tuple([finite, finite])),
  /** With a head at its last point. */
  isArrow: v.optional(v.boolean()),
  /** Written at its first point, in place of a line. */
  text: v.optional(v.string()),
});

/** What the timeline showed. Its span is in seconds from the note's time. */
const Chart = v.object({ tab: v.string(), channels: v.array(v.string()), span: v.tuple([finite, finite]) });

const Note = v.object({
  kind: v.literal('note'),
  time: finite,
  end: v.nullable(finite),
  text: v.string(),
  camera: Camera,
  subject: v.nullable(ObjectRef),
  second: v.nullable(ObjectRef),
  strokes: v.array(Stroke),
  /** In a loop, the seconds from its start to the picture that is drawn on. */
  drawnAfter: v.optional(finite),
  /** Everyone who is framed, as in an engagement. */
  group: v.optional(v.array(ObjectRef)),
  chart: v.optional(Chart),
});

/** `killer` is for the decision `credit`; null there upholds whoever the files name. */
const Ruling = v.object({
  kind: v.literal('ruling'),
  time: finite,
  victim: ObjectRef,
  decision: v.picklist(['credit', 'void-kill', 'void-loss']),
  killer: v.nullable(ObjectRef),
  reason: v.string(),
});

const Correction = v.object({ kind: v.literal('correction'), fingerprint: v.string(), seconds: finite });

/** The match's title, its date or a team's name. The entry's id says which. */
const Detail = v.object({ kind: v.literal('detail'), text: v.string() });

/** The agenda's notes, by their ids. */
const Order = v.object({ kind: v.literal('order'), ids: v.array(v.string()) });

/** A deleted entry stays, with no value, so that another copy of the notes cannot bring it back. */
export const EntrySchema = v.object({
  id: v.string(),
  edited: finite,
  value: v.nullable(v.variant('kind', [Note, Ruling, Correction, Detail, Order])),
});

const SketchSchema: v.GenericSchema<Sketch> = v.object({
  field: v.nullable(v.string()),
  online: v.boolean(),
  isWhole: v.boolean(),
  from: finite,
  to: finite,
  sorties: v.array(
    v.object({
      name: v.string(),
      type: v.string(),
      flownBy: v.picklist(['recorder', 'player', 'unknown']),
      from: finite,
      to: finite,
      turnsAt: v.nullable(finite),
      landmarks: v.array(finite),
    }),
  ),
});

/** A debrief that entries were made on. By its sketch they find their match and their clock in any other of its files. */
const Anchor = v.object({
  id: v.string(),
  sketch: SketchSchema,
  /** Only from version 1, whose sketch is too sparse to identify a match alone: the files that were open. */
  fingerprints: v.optional(v.array(v.string())),
});

export const NotesFileSchema = v.object({
  hotwashNotes: v.literal(NOTES_VERSION),
  /** The installation that made the file. No other writes to it. */
  author: v.string(),
  anchors: v.array(Anchor),
  /** Each one's times are on its anchor's clock. */
  entries: v.array(v.object({ ...EntrySchema.entries, anchor: v.string() })),
});

const VerdictV1 = v.object({ kind: v.literal('verdict'), time: finite, victim: ObjectRef, counts: v.boolean() });

export const NotesFileV1Schema = v.object({
  hotwashNotes: v.literal(1),
  fingerprints: v.array(v.string()),
  landmarks: v.array(v.object({ name: v.string(), type: v.string(), time: finite, position: vector })),
  entries: v.array(
    v.object({ ...EntrySchema.entries, value: v.nullable(v.variant('kind', [Note, VerdictV1, Correction])) }),
  ),
});

export type ObjectRef = v.InferOutput<typeof ObjectRef>;
export type Stroke = v.InferOutput<typeof Stroke>;
export type Note = v.InferOutput<typeof Note>;
export type RulingEntry = v.InferOutput<typeof Ruling>;
export type Entry = v.InferOutput<typeof EntrySchema>;
export type Anchor = v.InferOutput<typeof Anchor>;
export type NotesFile = v.InferOutput<typeof NotesFileSchema>;
export type StoredEntry = NotesFile['entries'][0];
