import * as v from 'valibot';

export const NOTES_VERSION = 1;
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
const Stroke = v.object({ colour: v.pipe(v.string(), v.hexColor()), points: v.array(v.tuple([finite, finite])) });

const Note = v.object({
  kind: v.literal('note'),
  time: finite,
  end: v.nullable(finite),
  text: v.string(),
  camera: Camera,
  subject: v.nullable(ObjectRef),
  second: v.nullable(ObjectRef),
  strokes: v.array(Stroke),
});

const Verdict = v.object({ kind: v.literal('verdict'), time: finite, victim: ObjectRef, counts: v.boolean() });

const Correction = v.object({ kind: v.literal('correction'), fingerprint: v.string(), seconds: finite });

/** A deleted entry stays, with no value, so that another copy of the notes cannot bring it back. */
export const EntrySchema = v.object({
  id: v.string(),
  edited: finite,
  value: v.nullable(v.variant('kind', [Note, Verdict, Correction])),
});

/** Where an aircraft was at a time: by these the notes find their match and their clock again. */
const Landmark = v.object({ name: v.string(), type: v.string(), time: finite, position: vector });

export const NotesFileSchema = v.object({
  hotwashNotes: v.literal(NOTES_VERSION),
  fingerprints: v.array(v.string()),
  landmarks: v.array(Landmark),
  entries: v.array(EntrySchema),
});

export type ObjectRef = v.InferOutput<typeof ObjectRef>;
export type Stroke = v.InferOutput<typeof Stroke>;
export type Note = v.InferOutput<typeof Note>;
export type Verdict = v.InferOutput<typeof Verdict>;
export type Entry = v.InferOutput<typeof EntrySchema>;
export type Landmark = v.InferOutput<typeof Landmark>;
export type NotesFile = v.InferOutput<typeof NotesFileSchema>;
