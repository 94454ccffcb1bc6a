import { deathReport, type DeathReport } from '#shared/analysis/coach/death-report';
import type { FlareSave } from '#shared/analysis/coach/flare-saves';
import { landingReport, type LandingReport } from '#shared/analysis/coach/landing-report';
import { flareStudy, shotReport, type ShotReport } from '#shared/analysis/coach/shot-report';
import type { Shot } from '#shared/analysis/debrief';
import { isLanding } from '#shared/analysis/movements/types';
import { printable } from '#shared/formats/words';
import { MessageError } from '#shared/model/errors';
import type { ObjectId, Replay } from '#shared/model/replay/model';
import { pilotsOf } from '#shared/model/replay/pilots';
import { splitTag } from '#shared/model/replay/tags';
import { deathFacts, describeFinding, describeLock, describeReach, formatRange } from '#shared/text/coach';
import { adviceSentences, callsInShorthand, describeStability } from '#shared/text/landing-coach';
import { commaList, ENGLISH, type Locale } from '#shared/text/locale';
import { withWeapon } from '#shared/text/losses';
import { describeMovement } from '#shared/text/movements';
import { nameOf } from '#shared/text/names';
import { tableColumns } from '#shared/text/tables';
import { formatTime } from '#shared/text/units';
import { openAndAnalyse, warningsOf } from './open-document';
import { inEnglish, localeFor, print, printJson, printWarnings, type CommonOptions } from './output';
import { printTable } from './print-table';

/** A pilot's sorties under any team, by the name with or without its tag, in any letter case. The whole name comes first. */
function sortiesOf(replay: Replay, name: string, locale: Locale): Set<ObjectId | null> {
  const pilots = pilotsOf(replay);
  const isNamed = (text: string): boolean => text.toLowerCase() === name.toLowerCase();
  const found = [
    pilots.filter((pilot) => pilot.name === name),
    pilots.filter((pilot) => isNamed(pilot.name)),
    pilots.filter((pilot) => isNamed(splitTag(pilot.name)[1])),
  ].find((some) => some.length);
  const names = commaList([...new Set(pilots.map((pilot) => pilot.name))], locale);
  if (!found) throw new MessageError('cli.noSuchPilot', { name, names });
  return new Set(found.flatMap(({ sorties }) => sorties.map(({ id }) => id)));
}

type CoachedShot = ShotReport & Pick<Shot, 'time' | 'shooter' | 'weapon' | 'outcome'> & { flareSaves: FlareSave[] };

function printCoaching(replay: Replay, shots: CoachedShot[], deaths: DeathReport[], locale: Locale): void {
  const { t } = locale;
  for (const death of deaths) {
    const { time, victim, by, weapon } = death;
    const names = { victim: nameOf(replay, victim, locale), by: nameOf(replay, by, locale) };
    print(printable(`${formatTime(time)} ${t('loss.shotDownBy', { ...names, with: withWeapon({ weapon }, locale) })}`));
    for (const [name, value] of deathFacts(replay, death, locale)) print(printable(`  ${name}: ${value}`));
    print(`${printable(`  ${describeFinding(replay, death, locale)}`)}\n`);
  }
  const cell = (metres: number | null): string => (metres === null ? '–' : formatRange(metres, locale));
  printTable(t('table.shots'), {
    columns: tableColumns(
      ['time>', 'shooter', 'weapon', 'target', 'range>', 'minRange>', 'turnAwayRange>', 'maxRange>', 'remarks'],
      locale,
    ),
    rows: shots.map((shot) => [
      formatTime(shot.time),
      nameOf(replay, shot.shooter, locale),
      shot.weapon,
      nameOf(replay, shot.target, locale),
      ...[shot.range, shot.minRange, shot.turnAwayRange, shot.maxRange].map(cell),
      `${describeReach(shot, locale)} ${shot.lock === 'yes' ? '' : describeLock(shot, locale)}`,
    ]),
  });
}

function printLanding(replay: Replay, report: LandingReport, locale: Locale): void {
  const { landing, stability, calls } = report;
  print(printable(`${formatTime(landing.time)} ${describeMovement(replay, landing, locale)}`));
  const lines = [
    stability && describeStability(stability, report, locale),
    callsInShorthand(calls),
    ...adviceSentences(report, locale),
  ];
  print(lines.flatMap((line) => (line ? `  ${line}\n` : [])).join(''));
}

function landingJson(report: LandingReport): object {
  const { landing, landingSpeed, touchdown, stability, calls, advice } = report;
  const { aircraft, time, kind, grade } = landing;
  return {
    aircraft,
    time,
    kind,
    grade,
    landingSpeed,
    touchdown,
    stability,
    calls,
    advice,
    text: adviceSentences(report, ENGLISH),
  };
}

export async function coach(files: string[], options: CommonOptions & { pilot?: string }): Promise<void> {
  const document = await openAndAnalyse(files, options);
  const inputs = document.coachInputs();
  const { replay, debrief } = inputs;
  const locale = localeFor(options);
  const chosen = options.pilot === undefined ? null : sortiesOf(replay, options.pilot, locale);
  const isChosen = (id: ObjectId | null): boolean => chosen?.has(id) ?? true;
  const shots = debrief.shots
    .filter(({ shooter }) => isChosen(shooter))
    .flatMap((shot): CoachedShot[] => {
      const { time, shooter, weapon, outcome } = shot;
      const report = shotReport(inputs, shot);
      // The table has no column for them.
      const flareSaves = (report && options.json && flareStudy(inputs, shot)?.saves) || [];
      return report ? [{ ...report, time, shooter, weapon, outcome, flareSaves }] : [];
    });
  const deaths = debrief.losses.flatMap((loss) => (isChosen(loss.victim) && deathReport(inputs, loss)) || []);
  const landings = debrief.movements
    .filter(isLanding)
    .flatMap((landing) => (isChosen(landing.aircraft) ? landingReport(inputs, landing) : []));
  const warnings = warningsOf(document);
  if (!options.json) {
    if (!shots.length && !deaths.length && !landings.length) print(locale.t('cli.nothingToCoach'));
    for (const report of landings) printLanding(replay, report, locale);
    printCoaching(replay, shots, deaths, locale);
    return printWarnings(warnings, locale);
  }
  printJson({
    shots,
    deaths: deaths.map((death) => ({
      ...death,
      ...death.facts,
      facts: undefined,
      example: undefined,
      text: describeFinding(replay, death, ENGLISH),
    })),
    landings: landings.map(landingJson),
    warnings: warnings.map(inEnglish),
  });
}
