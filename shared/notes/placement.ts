import { distance, vec3At } from '../geometry/vec3';
import { bestChain, shiftOf } from '../merge/chain';
import { shiftedClock, type Clock } from '../merge/clock';
import { LandmarkIndex, SAME_POINT } from '../merge/landmark-index';
import { Comparison } from '../merge/links';
import { LANDMARK_WIDTH, sketchOf, type Sketch } from '../merge/sketch';
import { median } from '../model/collections';
import { contentHash } from '../model/replay/content-hash';
import { samplesIn, type Replay } from '../model/replay/model';
import { isNamesake } from '../model/replay/names';
import { countSteps, withStepLimit } from '../model/step-limit';
import { isTimed } from './entries';
import { placeOf } from './refs';
import { NOTES_VERSION, type Anchor, type NotesFile, type ObjectRef } from './schema';

/** A notes file, with what takes each of its anchors' times to the debrief's. An anchor of another flight has none. */
export interface PlacedNotes extends NotesFile {
  clocks: Map<string, Clock>;
}

/** Enough for a clip of a few seconds to hold some, and about 100 KB for an hour. */
const LANDMARKS_A_SECOND = 1;
/** The work allowed: so many steps for each sample and each anchor that may be of this match. */
const STEPS_A_SAMPLE = 30;
const MOST_OF_ONE_MATCH = 50;
const SAME_CLOCK = shiftedClock(0);

const anchorOf = (replay: Replay): Anchor => ({
  id: contentHash(replay),
  sketch: sketchOf(replay, LANDMARKS_A_SECOND),
});

/** The objects that an anchor's entries name, each with the time at which it was at that place. */
function refsOn({ id }: Anchor, files: NotesFile[]): (ObjectRef & { time: number })[] {
  return files
    .flatMap(({ entries }) => entries)
    .flatMap(({ anchor, value }) => {
      if (anchor !== id || !isTimed(value)) return [];
      const refs = value.kind === 'note' ? [value.subject, value.second] : [value.victim];
      return refs.flatMap((ref) => (ref ? { ...ref, time: value.time } : []));
    });
}

/** Finds notes' moments in one debrief. */
export class NotesPlacer {
  private own: Anchor | undefined;

  /** `replay` is on the measured clocks, without the user's corrections. `fingerprints` are those of its files. */
  constructor(
    private readonly replay: Replay,
    private readonly fingerprints: string[] = [],
  ) {}

  get anchor(): Anchor {
    return (this.own ??= anchorOf(this.replay));
  }

  /** The same as `anchor.id`, without making the anchor's sketch. */
  get anchorId(): string {
    return this.own?.id ?? contentHash(this.replay);
  }

  /** For each file, null if it is of another match. */
  place(files: NotesFile[]): (PlacedNotes | null)[] {
    const field = this.replay.field?.name.toUpperCase() ?? null;
    const onMap = files.flatMap(({ anchors }) => anchors).filter(({ sketch }) => sketch.field === field);
    const anchors = new Map(onMap.map((anchor) => [anchor.id, anchor]));
    const allowance = STEPS_A_SAMPLE * samplesIn(this.replay) * Math.min(anchors.size, MOST_OF_ONE_MATCH);
    const clocks = withStepLimit('job.placeNotes', allowance, () => {
      const others = [...anchors.values()].filter(({ id }) => id !== this.anchor.id);
      const comparison = others.length ? this.compare(others.map(({ sketch }) => sketch)) : null;
      const clockOf = (anchor: Anchor): Clock | null => {
        if (anchor.id === this.anchor.id) return SAME_CLOCK;
        const link = comparison?.linkWith(anchor.sketch);
        const linked = link?.isAligned ? link.clock : null;
        return anchor.fingerprints ? this.clockOfV1(anchor, refsOn(anchor, files), linked) : linked;
      };
      return new Map([...anchors].map(([id, anchor]) => [id, clockOf(anchor)]));
    });
    return files.map((notes) => {
      const found = notes.anchors.flatMap(({ id }): [string, Clock][] => {
        const clock = clocks.get(id);
        return clock ? [[id, clock]] : [];
      });
      return found.length ? { ...notes, clocks: new Map(found) } : null;
    });
  }

  /** Whether another debrief is of the same match. */
  isOfMatch(anchor: Anchor): boolean {
    return this.place([{ hotwashNotes: NOTES_VERSION, author: '', anchors: [anchor], entries: [] }])[0] !== null;
  }

  private compare(sketches: Sketch[]): Comparison {
    const index = new LandmarkIndex();
    for (const sketch of sketches) index.add(sketch);
    countSteps(samplesIn(this.replay) / 2);
    return new Comparison(this.replay, this.anchor.sketch, index);
  }

  private clockOfV1(anchor: Anchor, refs: ReturnType<typeof refsOn>, linked: Clock | null): Clock | null {
    const { replay } = this;
    const { sketch, fingerprints = [] } = anchor;
    const isOfTheseFiles =
      fingerprints.length === this.fingerprints.length && fingerprints.every((one) => this.fingerprints.includes(one));
    // One fingerprint can be that of another mission too, or of another flight from the same start.
    if (isOfTheseFiles && (fingerprints.length > 1 || this.holds(sketch, refs))) return SAME_CLOCK;
    if (linked || !replay.isExport) return linked;

    // A short clip has few of the forty landmarks, but it has them exactly, and the entries' own subjects too.
    const sorties = refs
      .filter(({ kind }) => kind === 'aircraft')
      .map(({ name, type, time, position }) => ({
        name,
        type,
        flownBy: 'unknown' as const,
        turnsAt: null,
        from: time,
        to: time,
        landmarks: [time, ...position],
      }));
    const comparison = this.compare([sketch, { ...sketch, sorties }]);
    const exact = bestChain([...comparison.passes.values()].flat().filter(({ miss }) => miss < SAME_POINT));
    const clock = shiftedClock(median(exact.map(shiftOf)));
    return exact.length && comparison.agreesWith(sketch, clock, replay.online ? 'online' : 'offline') ? clock : null;
  }

  /** Whether the replay has all these landmarks at their own times; or where there are none, as in a mission, these objects. */
  private holds({ sorties }: Sketch, refs: ObjectRef[]): boolean {
    const { replay } = this;
    countSteps((refs.length + sorties.length) * (replay.aircraft.length + replay.ground.length));
    if (!sorties.length)
      return refs.every((ref) => ref.kind === 'ground' || replay.aircraft.some((object) => isNamesake(object, ref)));
    return sorties.every((sortie) => {
      const namesakes = replay.aircraft.filter((object) => isNamesake(object, sortie));
      const isThere = (time: number, at: number): boolean =>
        at % LANDMARK_WIDTH > 0 ||
        namesakes.some((object) => distance(placeOf(object, time), vec3At(sortie.landmarks, at + 1)) < 1);
      return sortie.landmarks.every(isThere);
    });
  }
}
