import { isLanding } from '../analysis/movements/types';
import { clamp } from '../geometry/scalar';
import { isIn } from '../model/collections';
import type { ObjectId } from '../model/replay/model';
import { logOf } from '../text/log';
import { describeLoss } from '../text/losses';
import { bodiesOf, objectHex, RATE, roundsOf, type Body } from './acmi-bodies';
import { escaped, eventLine, REFERENCE } from './acmi-text';
import type { ExportSubject, Writer } from './subject';

function eventsOf(subject: ExportSubject): { time: number; text: string }[] {
  const { replay, debrief, notes, locale } = subject;
  const line = (time: number, kind: string, id: ObjectId | null, text = ''): { time: number; text: string } => ({
    time,
    text: eventLine(kind, id ? [objectHex(id)] : [], text),
  });
  const said = logOf(replay, debrief, { ...locale, units: 'metric' }).filter(({ kind }) =>
    ['chat', 'message', 'ruling', 'go-around', 'gate', 'wind', 'visibility', 'clouds', 'light'].includes(kind),
  );
  const events = [
    ...said.map(({ time, text }) => line(time, 'Message', null, text)),
    ...notes.map(({ time, text }) => line(time, 'Bookmark', null, text || locale.t('note.untitled'))),
    ...debrief.losses.map((loss) => line(loss.time, 'Destroyed', loss.victim, describeLoss(replay, loss, locale))),
    ...debrief.sorties.flatMap(({ fate }, i) =>
      fate.kind === 'left' && fate.time !== null ? [line(fate.time, 'LeftArea', `A${i}`)] : [],
    ),
    ...debrief.movements
      .filter(({ kind }) => kind !== 'go-around' && kind !== 'crash')
      .map((movement) => line(movement.time, isLanding(movement) ? 'Landed' : 'TakenOff', movement.aircraft)),
  ];
  return events.filter(isIn(subject));
}

/** What begins or ends between two frames gets a frame of its own, so that hits and launches fall where they were. */
type FrameEvent = { time: number } & ({ text: string } | { body: Body; isEnd: boolean });

/** At one time, a body appears before an event names it, and goes after. */
const rankOf = (moment: FrameEvent): number => ('text' in moment ? 1 : moment.isEnd ? 2 : 0);

const STRETCH_SECONDS = 600;

const frameEventsOf = ({ from, to, replay }: ExportSubject, bodies: Body[]): FrameEvent[] => [
  ...bodies.map((body) => ({ time: Math.max(body.time, from), body, isEnd: false })),
  ...bodies
    .filter(({ end }) => end <= to && end < replay.end - 1 / RATE)
    .map((body) => ({ time: body.end, body, isEnd: true })),
];

/** Tacview's ACMI 2.2, with the debrief's own times. */
export const writeAcmi: Writer = function* (subject, out) {
  const { from, to, title, details, replay } = subject;
  out.text('\ufeffFileType=text/acmi/tacview\nFileVersion=2.2\n');
  // A replay has no date but the lead's. The hour gives the right light at the reference point.
  out.text(
    `0,ReferenceTime=${details.date || '2020-03-20'}T${replay.weather.night ? '09' : '21'}:00:00Z,ReferenceLongitude=${REFERENCE.longitude},ReferenceLatitude=${REFERENCE.latitude}\n`,
  );
  out.text(
    `0,DataSource=YSFlight,DataRecorder=Hotwash,Title=${escaped(title)},Comments=${escaped(replay.field?.name ?? '')}\n`,
  );

  let frameEvents: FrameEvent[] = [...eventsOf(subject), ...frameEventsOf(subject, bodiesOf(subject))];
  const moving = new Set<Body>();
  let next = 0;
  let stamped = NaN;
  let roundsUntil = -Infinity;

  function stamp(time: number): void {
    const milliseconds = Math.round(time * 1000);
    if (milliseconds !== stamped)
      out
        .text('#')
        .number((stamped = milliseconds) / 1000, 3)
        .text('\n');
  }

  function update(body: Body, time: number): void {
    if (time <= body.time || time <= from || body.hasMoved?.(time) === false) return;
    stamp(time);
    body.writeState(out.text(body.id), time);
    out.text('\n');
  }

  function write(moment: FrameEvent): void {
    stamp(moment.time);
    if ('text' in moment) return void out.text(moment.text);
    const { body, time, isEnd } = moment;
    if (isEnd) {
      update(body, time);
      out.text(`-${body.id}\n`);
      moving.delete(body);
    } else {
      body.writeState(out.text(body.id), time);
      out.text(`,${body.identity}\n`);
      if (body.every < Infinity) moving.add(body);
    }
  }

  function writeFrame(frame: number, now: number): void {
    if (now > roundsUntil) {
      const rounds = roundsOf(subject, roundsUntil, (roundsUntil = Math.min(to, now + STRETCH_SECONDS)));
      frameEvents = frameEvents
        .slice(next)
        .concat(frameEventsOf(subject, rounds))
        .sort((a, b) => a.time - b.time || rankOf(a) - rankOf(b));
      next = 0;
    }
    while (next < frameEvents.length && frameEvents[next].time <= now) write(frameEvents[next++]);
    for (const body of moving) if (frame % body.every === 0) update(body, Math.min(now, body.end));
  }

  for (let frame = Math.floor(from * RATE), now = -Infinity; now < to; frame++) {
    writeFrame(frame, (now = clamp(frame / RATE, from, to)));
    if (out.isFull) yield (now - from) / (to - from || 1);
  }
};
