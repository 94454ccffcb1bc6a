import { isLanding, isTakeOff } from '#shared/analysis/movements/types';
import { scoresOf } from '#shared/analysis/scores';
import { storyOf } from '#shared/analysis/story/story';
import type { DebriefDocument } from '#shared/document/document';
import { killsOf } from '#shared/merge/kills';
import { lifetime } from '#shared/model/replay/pose';
import { detailsIn, teamNamesOf } from '#shared/notes/details';
import { notesOn } from '#shared/notes/entries';
import { ENGLISH } from '#shared/text/locale';
import { describeEvidence } from '#shared/text/losses';
import { openAndAnalyse, warningsOf } from './open-document';
import { inEnglish, leftOutJson, localeFor, printJson, type CommonOptions } from './output';

function summaryJson(document: DebriefDocument): object {
  const { replay, match, notes } = document.snapshot;
  const debrief = document.debrief();
  const { title, start, end, rules, weather, events } = replay;
  const { movements } = debrief;
  const details = detailsIn(notes);
  const { teams, winner, engagements, moments } = storyOf(replay, debrief);
  return {
    field: replay.field?.name ?? null,
    title: details.title || title,
    date: details.date || null,
    start,
    end,
    warnings: warningsOf(document).map(inEnglish),
    sources: match.sources,
    leftOut: match.leftOut.map(leftOutJson),
    rules,
    weather,
    briefing: replay.briefing.text[''] ?? replay.briefing.text.en ?? [],
    aircraft: replay.aircraft.map((sortie, i) => {
      const { id, name, type, iff, samples } = sortie;
      const [start = null, end = null] = lifetime(sortie) ?? [];
      const report = debrief.sorties[i];
      const evidence = report.fate.evidence.map((fact) => describeEvidence(replay, fact, ENGLISH));
      return { id, pilot: name, type, iff, samples, start, end, ...report, fate: { ...report.fate, evidence } };
    }),
    groundObjects: replay.ground.map(({ id, type, iff, name, samples }) => ({ id, type, iff, name, samples })),
    events,
    launches: replay.launches.time.length,
    explosions: replay.explosions.length,
    kills: killsOf({ replay, match, debrief }).map(({ time, killer, victim, weapon, ruling }) => ({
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
    landings: movements.filter(isLanding).map((landing) => ({ ...landing, lane: undefined })),
    takeOffs: movements.filter(isTakeOff),
    goArounds: movements
      .filter(({ kind }) => kind === 'go-around')
      .map((pass) => ({ ...pass, kind: undefined, lane: undefined })),
    formations: debrief.formations,
    gates: debrief.gates,
    scores: scoresOf(replay, debrief),
    result: { teams: teams.map((team) => ({ ...team, name: teamNamesOf(replay, details)[team.iff] })), winner },
    engagements,
    moments,
    notes: notesOn(replay, notes).map(({ time, end, text }) => ({ time, end, text })),
  };
}

export async function summary(files: string[], options: CommonOptions): Promise<void> {
  const document = await openAndAnalyse(files, options);
  if (options.json) printJson(summaryJson(document));
  else (await import('./summary-text')).printSummary(document, localeFor(options));
}
