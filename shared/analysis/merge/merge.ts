import { leastBy } from '../../collections';
import { findObject, type Replay } from '../../replay/model';
import { assemble } from './assemble';
import { claimsOf, creditsOf } from './claims';
import { solveClocks, type Link } from './clocks';
import { groupByMatch } from './grouping';
import { fingerprintOf, type Match, type Recording, type Source } from './match';
import { ownObjects, rosterOf, type Roster, type Witness } from './roster';

export interface Merged {
  replay: Replay;
  match: Match;
  /** The match as one source saw it, in the same time and with the same ids. */
  asSeenBy(source: number): Replay;
}

/** Offsets that the user has corrected: seconds to add to the measured one, by fingerprint. */
export type Corrections = Map<string, number>;

const samplesIn = ({ replay }: Recording): number => replay.aircraft.reduce((sum, { samples }) => sum + samples, 0);

function sourceOf({ file, replay }: Recording, offset: number): Source {
  return {
    file,
    fingerprint: fingerprintOf(replay),
    recorder: findObject(replay, replay.recorder)?.name ?? null,
    offset,
    measuredOffset: offset,
    delay: null,
    start: replay.start + offset,
    end: replay.end + offset,
    sees: replay.aircraft.length,
    gives: replay.aircraft.map(({ id }) => id),
  };
}

function alone(recording: Recording, leftOut: Match['leftOut']): Merged {
  const { replay } = recording;
  const claims = claimsOf(replay, [{ replay, offset: 0, delay: 0 }], (_source, id) => id);
  return { replay, match: { sources: [sourceOf(recording, 0)], leftOut, claims }, asSeenBy: () => replay };
}

function together(recordings: Recording[], links: Link[], corrections: Corrections, leftOut: Match['leftOut']): Merged {
  const own = new Set(recordings.flatMap(({ replay }) => ownObjects(replay)));
  const isServer = recordings.map(({ replay }) => !replay.aircraft.some((sortie) => own.has(sortie)));
  const clocks = solveClocks(isServer, links, (sortie) => own.has(sortie));
  // The debrief runs on the clock that started first: the server's, if its file is here.
  const zero = Math.min(...clocks.map(({ offset }) => offset));
  const witnesses = recordings.map(({ replay }, i): Witness => {
    return {
      replay,
      delay: clocks[i].delay,
      offset: clocks[i].offset - zero + (corrections.get(fingerprintOf(replay)) ?? 0),
    };
  });
  const roster: Roster = rosterOf(witnesses, links, own);
  const replay = assemble(witnesses, roster);
  const claims = claimsOf(replay, witnesses, roster.idOf);
  replay.kills = creditsOf(replay, claims);
  replay.warnings = recordings.flatMap(({ file, replay: { warnings } }) =>
    warnings.map((warning) => `${file}: ${warning}`),
  );
  const sources = recordings.map((recording, i) => ({
    ...sourceOf(recording, witnesses[i].offset),
    measuredOffset: clocks[i].offset - zero,
    delay: isServer[i] ? null : clocks[i].delay,
    gives: roster.aircraft.filter(({ copies }) => copies[0].source === i).map(({ id }) => id),
  }));

  function asSeenBy(source: number): Replay {
    const { replay: original, offset } = witnesses[source];
    const kills = original.kills.map((kill) => ({
      ...kill,
      time: kill.time + offset,
      killer: roster.idOf(source, kill.killer),
      victim: roster.idOf(source, kill.victim),
    }));
    return { ...assemble(witnesses, roster, source), kills };
  }
  return { replay, match: { sources, leftOut, claims }, asSeenBy };
}

/** Makes one debrief of the match that most of the files are of. Their order makes no difference. */
export function merge(given: Recording[], corrections: Corrections = new Map()): Merged {
  const order = (recording: Recording): string => `${fingerprintOf(recording.replay)} ${recording.file}`;
  const recordings = given.toSorted((a, b) => samplesIn(b) - samplesIn(a) || (order(a) < order(b) ? -1 : 1));
  const { groups, links } = groupByMatch(recordings.map(({ replay }) => replay));
  const chosen = leastBy(groups, ({ length }) => -length) ?? [];
  const map = recordings[chosen[0]].replay.field?.name;
  const leftOut = recordings.flatMap(({ file, replay: { field } }, i) => {
    if (chosen.includes(i)) return [];
    return [
      {
        file,
        reason:
          field?.name === map
            ? 'it shares no flight with the others, so it is of another match'
            : `it is of another match, on ${field?.name}, not ${map}`,
      },
    ];
  });
  if (chosen.length === 1) return alone(recordings[chosen[0]], leftOut);
  const within = links
    .filter(({ first }) => chosen.includes(first))
    .map((link) => ({ ...link, first: chosen.indexOf(link.first), second: chosen.indexOf(link.second) }));
  return together(
    chosen.map((i) => recordings[i]),
    within,
    corrections,
    leftOut,
  );
}
