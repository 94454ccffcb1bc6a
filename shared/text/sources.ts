import type { Claim } from '../analysis/claims';
import type { Match, Source } from '../merge/match';
import { leastBy } from '../model/collections';
import { fileName } from '../model/file-names';
import { andList, type Locale } from './locale';
import { sourceName } from './names';
import { formatTime } from './units';

/** Less drift than this is lost in the lag. */
const LEAST_DRIFT = 0.2;

/** That a file is a copy of another, or how its clock strayed; empty if there is nothing to say. */
export function describeClock(
  { sources }: Match,
  { copyOf, drift, freezes, start, end }: Source,
  { t }: Locale,
): string {
  if (copyOf !== null) return t('source.copy', { file: fileName(sources[copyOf].file) });
  const gained = drift * (end - start);
  return [
    Math.abs(gained) > LEAST_DRIFT &&
      t(gained > 0 ? 'source.gained' : 'source.lost', { seconds: Math.abs(gained).toFixed(1) }),
    ...freezes.map(({ time, lost }) => t('source.froze', { time: formatTime(time, 0), seconds: lost.toFixed(1) })),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Which files say that a kill was made. */
export function describeSupport(
  { sources, claims }: Match,
  kill: Pick<Claim, 'victim' | 'time'>,
  locale: Locale,
): string {
  const gapOf = (claim: Claim): number => Math.abs(claim.time - kill.time);
  const claim = leastBy(
    claims.filter((one) => one.victim === kill.victim && gapOf(one) < 2),
    gapOf,
  );
  return (['credit', 'message'] as const)
    .flatMap((how) => {
      const supports = claim?.support.filter((support) => support.how === how) ?? [];
      const names = new Set(supports.map(({ source }) => sourceName(sources[source], locale)));
      return names.size ? locale.t(`support.${how}`, { names: andList(names, locale) }) : [];
    })
    .join(' ');
}
