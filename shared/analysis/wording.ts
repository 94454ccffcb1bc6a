import type { Replay } from '../replay/model';
import { nameOf } from '../replay/pilots';
import { fileName, formatBearing, formatIn, UNITS, type UnitSystem } from '../units';
import type { Fate, Loss, Shot } from './debrief';
import type { Claim, Match, Source, Support } from './merge/match';
import type { PairData } from './pair';

const withWeapon = ({ weapon }: Pick<Fate, 'weapon'>): string => (weapon ? ` with ${weapon}` : '');

/** Follows a pilot's name: "shot down by Viper 1 with AIM9". */
export function describeFate(replay: Replay, fate: Fate): string {
  switch (fate.kind) {
    case 'shot-down':
      return `shot down${fate.by ? ` by ${nameOf(replay, fate.by)}` : ''}${withWeapon(fate)}${fate.teamKill ? ' (team kill)' : ''}`;
    case 'collided':
      return `collided with ${nameOf(replay, fate.by)}`;
    case 'left':
      return fate.underFire ? 'left under fire' : 'left';
    default:
      return fate.kind;
  }
}

export function describeLoss(replay: Replay, loss: Loss): string {
  const { kind, by, teamKill } = loss;
  const victim = nameOf(replay, loss.victim);
  const verb = kind === 'destroyed' ? kind : 'shot down';
  if (kind === 'crashed') return `${victim} crashed`;
  if (kind === 'collided') return `${victim} collided with ${nameOf(replay, by)}`;
  const remark = loss.rejected ? ' (rejected)' : teamKill ? ' (team kill)' : '';
  return `${by ? `${nameOf(replay, by)} ${verb} ${victim}` : `${victim} was ${verb}`}${withWeapon(loss)}${remark}`;
}

/** "Missed by 300 ft: flare", or who was hit if that was not the target. */
export function describeOutcome(replay: Replay, shot: Shot, system: UnitSystem): string {
  const { outcome, missDistance, reason, victim, target, hits, weapon } = shot;
  if (outcome !== 'miss') {
    const rounds = weapon === 'GUN' ? `, ${hits} of ${shot.rounds} rounds` : '';
    return `${outcome === 'kill' ? 'Kill' : 'Hit'}${victim === target ? '' : ` on ${nameOf(replay, victim)}`}${rounds}`;
  }
  const { altitude, distance } = UNITS[system];
  const by = missDistance === null ? '' : ` by ${formatIn(missDistance, missDistance > 2000 ? distance : altitude)}`;
  return reason === 'target already dead'
    ? 'Target already dead'
    : `Missed${by}${reason && reason !== 'aim' ? `: ${reason}` : ''}`;
}

/** Bearing, range, altitude and aspect, as a controller calls them. */
export function describeBraa({ bearing, range, altitude, aspect }: PairData, system: UnitSystem): string {
  const word = aspect >= 150 ? 'hot' : aspect >= 110 ? 'flank' : aspect >= 70 ? 'beam' : 'drag';
  return `BRAA ${formatBearing(bearing)}, ${formatIn(range, UNITS[system].range)}, ${formatIn(altitude, UNITS[system].altitude)}, ${word}`;
}

export const sourceName = ({ recorder, file }: Source): string =>
  recorder || (recorder === null ? 'the server' : fileName(file));

/** Which files say that a kill was made. */
export function describeSupport({ sources }: Match, claim: Claim | undefined): string {
  const names = new Intl.ListFormat('en-GB');
  const who = (how: Support['how']): string =>
    names.format(
      (claim?.support ?? []).filter((support) => support.how === how).map(({ source }) => sourceName(sources[source])),
    );
  const [recorders, told] = [who('credit'), who('message')];
  return [recorders && `The credit was recorded by ${recorders}.`, told && `The server told ${told}.`]
    .filter(Boolean)
    .join(' ');
}
