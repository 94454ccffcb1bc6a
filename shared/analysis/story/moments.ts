import { findObject, idOf, isAircraftId, type ObjectId, type Replay } from '../../model/replay/model';
import { isDisputed, type Debrief, type Loss } from '../debrief';
import { isAirToAirKill } from './engagements';

/** How much each kind is worth a debrief's time. */
const WORTH = {
  dispute: 9,
  'double-kill': 8,
  'team-kill': 8,
  trade: 7,
  'left-under-fire': 6,
  escape: 6,
  'spawn-kill': 5,
  collision: 5,
  'first-kill': 3,
};

/** Something worth showing. The object that it is mainly about comes first. */
export interface Moment {
  time: number;
  end: number;
  kind: keyof typeof WORTH;
  objects: ObjectId[];
}

const MOST_MOMENTS = 8;
/** Each further moment of a kind is worth this share of the one before, so that the list has variety. */
const REPEAT_WORTH = 0.6;
const SECONDS = { trade: 10, doubleKill: 20, spawnKill: 15, lead: 5 };

/** A moment, and how good one of its kind it is, from 0 to 1. */
type Candidate = Moment & { quality: number };

function killMoments(replay: Replay, { losses, uncounted, shots }: Debrief): Candidate[] {
  const launched = new Map(shots.map(({ launch, time }) => [launch, time]));
  const startOf = ({ shot, time }: Loss): number => Math.min(launched.get(shot ?? -1) ?? Infinity, time - SECONDS.lead);
  const found: Candidate[] = [];
  function add(kind: Moment['kind'], some: Loss[], objects: (ObjectId | null)[], quality = 0.5): void {
    const time = Math.max(replay.start, Math.min(...some.map(startOf)));
    found.push({
      time,
      end: some[some.length - 1].time,
      kind,
      objects: [...new Set(objects)].filter((id) => id !== null),
      quality,
    });
  }

  const kills = losses.filter((loss) => isAirToAirKill(loss) && !loss.rejected);
  const fair = kills.filter(({ teamKill }) => !teamKill);
  const lastKillBy = new Map<ObjectId | null, Loss>();
  if (fair.length) add('first-kill', [fair[0]], [fair[0].by, fair[0].victim]);
  for (const kill of fair) {
    const { by, victim, time } = kill;
    const own = lastKillBy.get(by);
    if (own && time - own.time < SECONDS.doubleKill)
      add('double-kill', [own, kill], [by, own.victim, victim], 1 - (time - own.time) / SECONDS.doubleKill);
    const theirs = lastKillBy.get(victim);
    if (theirs && time - theirs.time < SECONDS.trade)
      add('trade', [theirs, kill], [theirs.victim, victim, by], theirs.victim === by ? 1 : 0.5);
    lastKillBy.set(by, kill);
    const spawned = findObject(replay, victim)?.track.time[0] ?? -Infinity;
    // One that is there from the start may have flown for long before the recording.
    if (time - spawned < SECONDS.spawnKill && spawned > replay.start + 1)
      add('spawn-kill', [kill], [by, victim], 1 - (time - spawned) / SECONDS.spawnKill);
  }
  for (const kill of kills) if (kill.teamKill) add('team-kill', [kill], [kill.by, kill.victim]);
  const collided = new Set<ObjectId | null>();
  for (const loss of losses) {
    if (loss.kind !== 'collided' || !isAircraftId(loss.by) || collided.has(loss.victim)) continue;
    collided.add(loss.by);
    add('collision', [loss], [loss.victim, loss.by]);
  }
  for (const loss of [...losses, ...uncounted])
    if (isDisputed(loss)) add('dispute', [loss], [loss.victim, loss.by], isAircraftId(loss.victim) ? 1 : 0);
  return found;
}

/** Two or more missiles beaten, with the aircraft alive when the last is gone. */
function escapes({ shots, losses }: Debrief): Candidate[] {
  const lostAt = new Map(losses.map(({ victim, time }) => [victim, time]));
  const beaten = shots.filter(
    ({ target, reason }) => isAircraftId(target) && (reason === 'flare' || reason === 'out-turned'),
  );
  return [...Map.groupBy(beaten, ({ target }) => target as ObjectId)].flatMap(([target, atIt]) => {
    const salvos: Candidate[] = [];
    for (const { time, endTime, shooter } of atIt) {
      const last = salvos.at(-1);
      const shooters = shooter && !last?.objects.includes(shooter) ? [shooter] : [];
      if (last && time < last.end)
        Object.assign(last, {
          end: Math.max(last.end, endTime),
          objects: [...last.objects, ...shooters],
          quality: (last.quality + 1) / 2,
        });
      else
        salvos.push({
          time,
          end: endTime,
          kind: 'escape',
          objects: shooter ? [target, shooter] : [target],
          quality: 0,
        });
    }
    return salvos.filter(({ quality, end }) => quality > 0 && (lostAt.get(target) ?? Infinity) > end + SECONDS.lead);
  });
}

const departures = ({ sorties }: Debrief): Candidate[] =>
  sorties.flatMap(({ fate: { underFire, time, evidence } }, i) => {
    if (!underFire || time === null) return [];
    const objects = [...new Set([idOf('aircraft', i), ...evidence.flatMap(({ object }) => object ?? [])])];
    return { time: time - SECONDS.lead, end: time, kind: 'left-under-fire', objects, quality: 0.5 };
  });

/** A few, the most worth showing first. No two are of the same aircraft at the same time. */
export function momentsOf(replay: Replay, debrief: Debrief): Moment[] {
  const candidates = [...killMoments(replay, debrief), ...escapes(debrief), ...departures(debrief)];
  const ranked = [...Map.groupBy(candidates, ({ kind }) => kind)]
    .flatMap(([kind, some]) =>
      some
        .sort((a, b) => b.quality - a.quality)
        .map((moment, i) => ({ moment, worth: WORTH[kind] * REPEAT_WORTH ** i })),
    )
    .sort((a, b) => b.worth - a.worth);
  const chosen: Moment[] = [];
  for (const { moment } of ranked) {
    const { time, end, kind, objects } = moment;
    const repeats = (other: Moment): boolean =>
      other.time < end && time < other.end && objects.every((id) => other.objects.includes(id));
    if (chosen.length < MOST_MOMENTS && !chosen.some(repeats)) chosen.push({ time, end, kind, objects });
  }
  return chosen;
}
