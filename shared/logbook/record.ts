import { isAirToAirMissile } from '../analysis/coach/intercept';
import { shotReport, type CoachInputs } from '../analysis/coach/shot-report';
import type { Loss, Outcomes } from '../analysis/debrief';
import { formationReport } from '../analysis/formation/report';
import { isLanding, type Landing } from '../analysis/movements/types';
import { scoresOf, totalOf, type Tally } from '../analysis/scores';
import { isScoringKill, resultOf } from '../analysis/story/story';
import { roundTo } from '../geometry/scalar';
import { length } from '../geometry/vec3';
import { findObject, isAircraftId, isMissile, type ObjectId } from '../model/replay/model';
import { flownSpan, pilotsOf, type Pilot, type Span } from '../model/replay/pilots';
import { drivenVehicles } from '../model/replay/recorder';
import { detailsIn, teamNamesOf } from '../notes/details';
import { notesOn } from '../notes/entries';
import type { Entry } from '../notes/schema';
import { thumbnailOf } from './thumbnail';

/** Where in a match something happened, and to whom. */
export interface Occasion {
  time: number;
  object: ObjectId;
}

export type DeathCause = 'missile' | 'guns' | 'ground' | 'collision' | 'crash';

/** What was flown under one name, for one team, in one match. */
export interface PilotRecord extends Tally {
  /** As the file spells it. Empty for the unnamed player of an offline flight. */
  name: string;
  seat: number;
  iff: number;
  first: Occasion;
  spans: Span[];
  /** `victim` is a place among the match's pilots, or −1 for an unnamed computer pilot. */
  victories: (Occasion & { victim: number })[];
  /** `flared` is null unless it was a missile. `survived` is the seconds from the start of the sortie. */
  deaths: (Occasion & { cause: DeathCause; flared: boolean | null; survived: number })[];
  /** Of air-to-air missiles. `share` is the range over the greatest that would have hit. */
  launches: (Occasion & { share: number })[];
  /** The first shot with each weapon. */
  firstShots: Partial<Record<string, Occasion>>;
  landings: (Occasion & Pick<Landing, 'grade'>)[];
  /** `spread` is the root mean square distance from the mean place, in metres. */
  formations: (Occasion & { spread: number; seconds: number })[];
}

/** All that the logbook keeps of one match. It does not depend on who the user says is who. */
export interface MatchRecord {
  files: string[];
  /** Empty unless the lead or the file gives one. */
  title: string;
  /** The lead's; empty if it has not been set. */
  date: string;
  /** When its first file was saved, in milliseconds since 1970. A replay holds no date. */
  saved: number;
  field: string | null;
  seconds: number;
  teams: { iff: number; name: string; kills: number }[];
  winner: number | null;
  aircraft: string[];
  /** The text of each bookmark, and the reason for each ruling. */
  notes: string[];
  /** For a small map: each team's tracks, as an SVG path. */
  tracks: { iff: number; path: string }[];
  pilots: PilotRecord[];
}

const at = (time: number, object: ObjectId): Occasion => ({ time: roundTo(time, 2), object });

function deathOf({ replay, debrief }: CoachInputs<Outcomes>, loss: Loss): PilotRecord['deaths'][0] {
  const { time, victim, kind, by, weapon, shot } = loss;
  const launched = debrief.shots.find(({ launch }) => launch === shot)?.time;
  const isByMissile = weapon !== null && isMissile(weapon);
  const shooter = by && !isAircraftId(by) ? 'ground' : isByMissile ? 'missile' : 'guns';
  const start = findObject(replay, victim)?.track.time[0] ?? time;
  return {
    ...at(time, victim),
    cause: kind === 'collided' ? 'collision' : kind === 'crashed' ? 'crash' : shooter,
    flared:
      isByMissile && launched !== undefined
        ? debrief.flares.some(
            ({ shooter: owner, start: dropped }) => owner === victim && dropped >= launched && dropped <= time,
          )
        : null,
    survived: roundTo(time - start, 1),
  };
}

function pilotRecords(inputs: CoachInputs<Outcomes>): PilotRecord[] {
  const { replay, debrief } = inputs;
  const scores = new Map(scoresOf(replay, debrief).pilots.map((score) => [score.key, score]));
  const driven = drivenVehicles(replay);
  // Unnamed computer pilots have no record to keep.
  const pilots = pilotsOf(driven.size ? { aircraft: [...replay.aircraft, ...driven] } : replay).filter(
    ({ sorties: [first] }) => first.name || first.identity,
  );
  const places = new Map(
    pilots.flatMap(({ sorties }, place) => sorties.map(({ id }) => [id as ObjectId | null, place])),
  );
  const keeping = debrief.formations.flatMap((formation) =>
    formationReport(replay, formation).parts.flatMap(({ start, end, wingmen }) =>
      wingmen.map(({ aircraft, spread }) => ({
        ...at(start, aircraft),
        spread: roundTo(length(spread), 2),
        seconds: Math.round(end - start),
      })),
    ),
  );
  return pilots.map(({ key, seat, iff, sorties }: Pilot, place) => {
    const isOwn = (id: ObjectId | null): id is ObjectId => places.get(id) === place;
    const shots = debrief.shots.filter(({ shooter }) => isOwn(shooter));
    return {
      ...totalOf([scores.get(key) as Tally]),
      name: sorties[0].name,
      seat,
      iff,
      first: at(flownSpan(sorties[0])[0], sorties[0].id),
      spans: sorties.map((sortie) => flownSpan(sortie).map(Math.round) as Span),
      victories: debrief.losses.flatMap((loss) =>
        isScoringKill(loss) && isOwn(loss.by)
          ? { ...at(loss.time, loss.by), victim: places.get(loss.victim) ?? -1 }
          : [],
      ),
      deaths: debrief.losses
        .filter(({ victim }) => isOwn(victim) && isAircraftId(victim))
        .map((loss) => deathOf(inputs, loss)),
      launches: shots
        .filter(({ weapon }) => isAirToAirMissile(weapon))
        .flatMap((shot) => {
          const report = shotReport(inputs, shot, 'greatest');
          return report?.maxRange
            ? { ...at(shot.time, shot.shooter as ObjectId), share: roundTo(report.range / report.maxRange, 3) }
            : [];
        }),
      firstShots: Object.fromEntries(
        shots.toReversed().map(({ weapon, time, shooter }) => [weapon, at(time, shooter as ObjectId)]),
      ),
      landings: debrief.movements
        .filter(isLanding)
        .flatMap(({ aircraft, time, grade }) => (isOwn(aircraft) ? { ...at(time, aircraft), grade } : [])),
      formations: keeping.filter(({ object }) => isOwn(object)),
    };
  });
}

/** The replay must have been read with each spelling of a name as a person of its own, and its debrief have the rulings. */
export function recordOf(inputs: CoachInputs<Outcomes>, notes: Entry[], files: string[], saved: number): MatchRecord {
  const { replay, debrief } = inputs;
  const details = detailsIn(notes);
  const teamNames = teamNamesOf(replay, details);
  const { teams, winner } = resultOf(replay, debrief.losses);
  return {
    files,
    title: details.title || replay.title || '',
    date: details.date,
    saved,
    field: replay.field?.name ?? null,
    seconds: roundTo(replay.end - replay.start, 1),
    teams: teams.map(({ iff, killTimes }) => ({ iff, name: teamNames[iff], kills: killTimes.length })),
    winner,
    aircraft: [...new Set(replay.aircraft.map(({ type }) => type))],
    notes: [
      ...notesOn(replay, notes).map(({ text }) => text),
      ...notes.flatMap(({ value }) => (value?.kind === 'ruling' ? value.reason : [])),
    ],
    tracks: thumbnailOf(replay),
    pilots: pilotRecords(inputs),
  };
}
