import { findObject } from '#shared/model/replay/model';
import { refTo } from '#shared/notes/refs';
import type { Note } from '#shared/notes/schema';
import { useChartChannels } from '../stores/charts';
import { useDocument } from '../stores/document';
import { useNoteEdits } from '../stores/note-edits';
import { useShell } from '../stores/shell';
import { useVisibleRange } from '../stores/visible-range';
import { rigAcross } from './camera/camera-store';
import type { Highlight } from './highlights';

/** The timeline as it is, for a note at this time to bring back. */
export function chartAt(time: number): NonNullable<Note['chart']> {
  const [from, to] = useVisibleRange().span;
  return { tab: useShell().timelineTab, channels: [...useChartChannels().keys], span: [from - time, to - time] };
}

function noteOf({ from, to, objects, caption }: Highlight): Note {
  const members = objects.flatMap((id) => findObject(useDocument().replay, id) ?? []);
  const group = members.map((object) => refTo(object, from));
  const [subject, second = null] = group;
  const camera = rigAcross(subject.position, second?.position);
  const chart: Note['chart'] = { ...chartAt(from), tab: second ? 'pair' : 'flight', span: [-1, to - from + 1] };
  return { kind: 'note', time: from, end: to, text: caption, strokes: [], camera, subject, second, group, chart };
}

/** The files of a match put a moment this far apart at most. */
const SAME_MOMENT = 0.5;

export const isOnAgenda = ({ from, to }: Highlight): boolean =>
  useDocument().notes.some(
    ({ value }) =>
      value?.kind === 'note' && Math.abs(value.time - from) + Math.abs((value.end ?? Infinity) - to) < SAME_MOMENT,
  );

/** Those that are not on it yet, as one edit. */
export function addToAgenda(highlights: Highlight[]): void {
  const edits = highlights
    .filter((highlight) => !isOnAgenda(highlight))
    .map((highlight) => ({ id: crypto.randomUUID(), value: noteOf(highlight) }));
  if (edits.length) useNoteEdits().editAll(edits);
}
