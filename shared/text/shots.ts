import type { Shot } from '../analysis/debrief';
import type { PairData } from '../analysis/pair';
import type { Tally } from '../analysis/scores';
import type { WeaponsLeft } from '../analysis/weapons-left';
import type { Replay } from '../model/replay/model';
import { commaList, inBrackets, type Locale } from './locale';
import { describeRuling } from './losses';
import { nameOf } from './names';
import { formatBearing, formatIn, UNITS } from './units';

function describeHit(replay: Replay, shot: Shot, locale: Locale): string {
  const { outcome, victim, victims, target, hits, rounds, weapon, ruling } = shot;
  const { t } = locale;
  const result = t(outcome !== 'kill' ? 'shot.hit' : victim?.[0] === 'G' ? 'shot.groundKill' : 'shot.kill');
  const parts = [
    victim === target ? result : t('shot.on', { result, victim: nameOf(replay, victim, locale) }),
    weapon === 'GUN' && t('shot.rounds', { hits, rounds }),
    victims.length > 1 && t('shot.othersHarmed', { count: victims.length - 1 }),
  ];
  const ruled =
    !!ruling && (ruling.decision === 'credit' ? t('ruling.creditedToAnother') : describeRuling(ruling, locale));
  return commaList(parts, locale) + inBrackets([ruled], locale);
}

/** "Missed by 300 ft: flare", or who was hit if that was not the target. */
export function describeOutcome(replay: Replay, shot: Shot, locale: Locale): string {
  const { outcome, missDistance, missDistanceRange, reason } = shot;
  const { t, units } = locale;
  if (outcome !== 'miss') return describeHit(replay, shot, locale);
  if (reason === 'target already dead' || reason === 'target left' || reason === 'fuse') return t(`miss.${reason}`);
  const why = reason && reason !== 'aim' ? `: ${t(`miss.${reason}`)}` : '';
  if (missDistanceRange) return t('shot.missedByUnknown', { why });
  if (missDistance === null) return t('shot.missed', { why });
  const { altitude, distance } = UNITS[units];
  return t('shot.missedBy', { distance: formatIn(missDistance, missDistance > 2000 ? distance : altitude), why });
}

/** `AIM9 2/5, GUN 1/3`: hits over shots. */
export const describeWeapons = ({ weapons }: Tally): string =>
  Object.entries(weapons)
    .map(([weapon, { hits, shots }]) => `${weapon} ${hits}/${shots}`)
    .join(', ');

/** Bearing, range, altitude and aspect, as a controller calls them. */
export function describeBraa({ bearing, range, altitude, aspect }: PairData, { t, units }: Locale): string {
  const call = t(`aspect.${aspect >= 150 ? 'hot' : aspect >= 110 ? 'flank' : aspect >= 70 ? 'beam' : 'drag'}`);
  return `BRAA ${formatBearing(bearing)}, ${formatIn(range, UNITS[units].range)}, ${formatIn(altitude, UNITS[units].altitude)}, ${call}`;
}

/** "AIM9 2 · gun 2,400 · flares 0". Other weapons are left out once they are used up, or if they are not known. */
export function describeWeaponsLeft({ GUN, FLR, ...others }: WeaponsLeft, { t }: Locale): string {
  return [
    ...Object.entries(others).flatMap(([weapon, count]) => (count ? `${weapon} ${count}` : [])),
    ...(GUN === null ? [] : [t('stores.gun', { count: GUN })]),
    ...(FLR === null ? [] : [t('stores.flares', { count: FLR })]),
  ].join(' · ');
}
