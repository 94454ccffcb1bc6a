import { killsOf } from '#shared/analysis/kills';
import { isLanding, isTakeOff } from '#shared/analysis/movements/types';
import { scoresOf } from '#shared/analysis/scores';
import { notesOn } from '#shared/notes/entries';
import { lifetime } from '#shared/replay/pose';
import { openDebriefing, warningsOf, type Debriefing } from './debriefing';
import { printJson, type CommonOptions } from './output';

function summaryJson(opened: Debriefing): object {
  const { replay, match, debrief, notes } = opened;
  const { title, start, end, rules, weather, events } = replay;
  const { movements } = debrief;
  return {
    field: replay.field?.name ?? null,
    title,
    start,
    end,
    warnings: warningsOf(opened),
    sources: match.sources,
    leftOut: match.leftOut,
    rules,
    weather,
    briefing: replay.briefing.text[''] ?? replay.briefing.text.en ?? [],
    aircraft: replay.aircraft.map((sortie, i) => {
      const { id, name, type, iff, samples } = sortie;
      const [start = null, end = null] = lifetime(sortie) ?? [];
      return { id, pilot: name, type, iff, samples, start, end, ...debrief.sorties[i] };
    }),
    groundObjects: replay.ground.map(({ id, type, iff, name, samples }) => ({ id, type, iff, name, samples })),
    events,
    launches: replay.launches.time.length,
    explosions: replay.explosions.length,
    kills: killsOf(opened).map(({ time, killer, victim, weapon, ruling }) => ({
      time,
      killer,
      victim,
      weapon: weapon === 'UNKNOWN' ? null : weapon,
      ruling,
    })),
    claims: match.claims,
    losses: debrief.losses,
    uncounted: debrief.uncounted,
    shots: debrief.shots.map(({ geometry, ...shot }) => ({ ...shot, ...geometry, flight: undefined })),
    landings: movements.filter(isLanding).map((landing) => ({ ...landing, approach: undefined })),
    takeOffs: movements.filter(isTakeOff),
    goArounds: movements.filter(({ kind }) => kind === 'go-around').map((pass) => ({ ...pass, kind: undefined })),
    gates: debrief.gates,
    scores: scoresOf(replay, debrief),
    notes: notesOn(replay, notes.entries).map(({ time, end, text }) => ({ time, end, text })),
  };
}

export async function summary(files: string[], options: CommonOptions): Promise<void> {
  const opened = await openDebriefing(files, options);
  if (options.json) printJson(summaryJson(opened));
  else (await import('./summary-text')).printSummary(opened);
}
