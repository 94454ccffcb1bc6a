import { byTime, leastBy } from '../collections';
import type { Replay } from '../replay/model';
import { nameOf } from '../replay/pilots';
import { fileName, formatBearing, formatIn, formatTime, UNITS, type UnitSystem } from '../units';
import type { Claim, Support } from './claims';
import type { Debrief, Fate, GatePass, Loss, Ruling, Shot } from './debrief';
import type { Match, Source } from './merge/match';
import { isLanding, type Landing, type Movement } from './movements/types';
import type { PairData } from './pair';

const withWeapon = ({ weapon }: Pick<Fate, 'weapon'>): string => (weapon ? ` with ${weapon}` : '');

const DECISIONS: Record<Ruling['decision'], string> = {
  credit: 'credited',
  'void-kill': 'kill voided',
  'void-loss': 'loss voided',
};

/** "ruling: kill voided, spawn kill" */
export const describeRuling = ({ decision, reason }: Ruling): string =>
  `ruling: ${DECISIONS[decision]}${reason && `, ${reason}`}`;

/** What a reader must know besides who and with what, in brackets. */
export function remarksOn({
  teamKill,
  ruling,
  confirmedByVictim,
}: Pick<Loss, 'teamKill' | 'ruling' | 'confirmedByVictim'>): string {
  const remarks = [
    teamKill && 'team kill',
    ruling ? describeRuling(ruling) : !confirmedByVictim && "without the victim's word",
  ].filter(Boolean);
  return remarks.length ? ` (${remarks.join('; ')})` : '';
}

/** Follows a pilot's name: "shot down by Viper 1 with AIM9". */
export function describeFate(replay: Replay, fate: Fate): string {
  switch (fate.kind) {
    case 'shot-down':
      return `shot down${fate.by ? ` by ${nameOf(replay, fate.by)}` : ''}${withWeapon(fate)}${remarksOn(fate)}`;
    case 'collided':
      return `collided with ${nameOf(replay, fate.by)}${remarksOn(fate)}`;
    case 'left':
      return fate.underFire ? 'left under fire' : 'left';
    default:
      return fate.kind + remarksOn(fate);
  }
}

function lossWords(replay: Replay, loss: Loss): string {
  const { kind, by, collidedWith } = loss;
  const victim = nameOf(replay, loss.victim);
  const verb = kind === 'destroyed' ? kind : 'shot down';
  if (kind === 'crashed') return `${victim} crashed`;
  if (kind === 'collided') return `${victim} collided with ${nameOf(replay, by)}`;
  if (collidedWith && !by) return `${victim} was destroyed as ${nameOf(replay, collidedWith)} flew into it`;
  return `${by ? `${nameOf(replay, by)} ${verb} ${victim}` : `${victim} was ${verb}`}${withWeapon(loss)}`;
}

export const describeLoss = (replay: Replay, loss: Loss): string => lossWords(replay, loss) + remarksOn(loss);

/** Why one of a debrief's `uncounted` is not counted. */
export function uncountedWords({ ruling }: Loss): string {
  if (!ruling) return 'Unconfirmed, not counted';
  return ruling.decision === 'credit' ? "Upheld, and counted at the victim's one death" : 'Not counted';
}

export const describeUncounted = (replay: Replay, loss: Loss): string =>
  `${uncountedWords(loss)}: ${describeLoss(replay, { ...loss, confirmedByVictim: true })}`;

/** Every ruling in words, whether it counts a loss or not. In time order. */
export const rulingsOf = (replay: Replay, { losses, uncounted }: Debrief): { time: number; text: string }[] =>
  [
    ...losses.filter(({ ruling }) => ruling).map((loss) => ({ time: loss.time, text: describeLoss(replay, loss) })),
    ...uncounted
      .filter(({ ruling }) => ruling)
      .map((loss) => ({ time: loss.time, text: describeUncounted(replay, loss) })),
  ].sort(byTime);

function hitWords(replay: Replay, { outcome, victim, victims, target, hits, rounds, weapon, ruling }: Shot): string {
  const whom = victim === target ? '' : ` on ${nameOf(replay, victim)}`;
  const others = victims.length > 1 ? `, and ${victims.length - 1} more harmed` : '';
  const count = weapon === 'GUN' ? `, ${hits} of ${rounds} rounds` : '';
  const ruled = ruling
    ? ` (${ruling.decision === 'credit' ? 'ruling: credited to another' : describeRuling(ruling)})`
    : '';
  return `${outcome === 'kill' ? 'Kill' : 'Hit'}${whom}${count}${others}${ruled}`;
}

/** "Missed by 300 ft: flare", or who was hit if that was not the target. */
export function describeOutcome(replay: Replay, shot: Shot, system: UnitSystem): string {
  const { outcome, missDistance, missDistanceRange, reason } = shot;
  if (outcome !== 'miss') return hitWords(replay, shot);
  if (reason === 'target already dead') return 'Target already dead';
  if (reason === 'target left') return 'Target left before it arrived';
  if (reason === 'fuse') return 'Passed close, but its fuse did not go off';
  const why = reason && reason !== 'aim' ? `: ${reason}` : '';
  if (missDistanceRange) return `Missed${why}; distance depends on the lock`;
  const { altitude, distance } = UNITS[system];
  return `Missed${missDistance === null ? '' : ` by ${formatIn(missDistance, missDistance > 2000 ? distance : altitude)}`}${why}`;
}

const MOVEMENT_NAMES: Record<Movement['kind'], string> = {
  'take-off': 'take-off',
  'lift-off': 'lift-off',
  catapult: 'catapult launch',
  'go-around': 'go-around',
  'full-stop': 'full stop',
  'touch-and-go': 'touch-and-go',
  arrested: 'arrested landing',
  bolter: 'bolter',
  vertical: 'vertical landing',
  crash: 'crash landing',
};

export function movementName(movement: Movement): string {
  const isPlainlyOnDeck = ['catapult', 'arrested', 'bolter'].includes(movement.kind);
  return MOVEMENT_NAMES[movement.kind] + ('deck' in movement && movement.deck && !isPlainlyOnDeck ? ' on a deck' : '');
}

/** The faults that the landing's name does not tell already. */
export const faultWords = ({ faults }: Landing): string[] =>
  faults.filter((fault) => fault !== 'crashed' && fault !== 'bolter');

/** Empty if the grade leaves nothing out. */
export const describeUnjudged = ({ unjudged }: Landing): string =>
  unjudged.length ? `not judged: ${unjudged.join(', ')}` : '';

/** "Viper 1: full stop, grade B (firm)" */
export function describeMovement(replay: Replay, movement: Movement): string {
  const named = `${nameOf(replay, movement.aircraft)}: ${movementName(movement)}`;
  if (!isLanding(movement)) return named;
  const remarks = [faultWords(movement).join(', '), describeUnjudged(movement)].filter(Boolean);
  return `${named}, grade ${movement.grade}${remarks.length ? ` (${remarks.join('; ')})` : ''}`;
}

export const describeGate = (replay: Replay, { aircraft, number, split }: GatePass): string =>
  `${nameOf(replay, aircraft)} passed gate ${number}${split === null ? '' : `, split ${split.toFixed(2)} s`}`;

/** Bearing, range, altitude and aspect, as a controller calls them. */
export function describeBraa({ bearing, range, altitude, aspect }: PairData, system: UnitSystem): string {
  const word = aspect >= 150 ? 'hot' : aspect >= 110 ? 'flank' : aspect >= 70 ? 'beam' : 'drag';
  return `BRAA ${formatBearing(bearing)}, ${formatIn(range, UNITS[system].range)}, ${formatIn(altitude, UNITS[system].altitude)}, ${word}`;
}

export const sourceName = ({ recorder, file }: Source): string =>
  recorder || (recorder === null ? 'the server' : fileName(file));

/** Less drift than this is lost in the lag. */
const LEAST_DRIFT = 0.2;

/** That a file is a copy of another, or how its clock strayed; empty if there is nothing to say. */
export function describeClock({ sources }: Match, { copyOf, drift, freezes, start, end }: Source): string {
  if (copyOf !== null) return `A copy or a part of ${fileName(sources[copyOf].file)}, so it adds nothing.`;
  const gained = drift * (end - start);
  return [
    Math.abs(gained) > LEAST_DRIFT &&
      `Its clock ${gained > 0 ? 'gained' : 'lost'} ${Math.abs(gained).toFixed(1)} s by drift.`,
    ...freezes.map(({ time, lost }) => `Its game froze at ${formatTime(time, 0)} and lost ${lost.toFixed(1)} s.`),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Which files say that a kill was made. */
export function describeSupport({ sources, claims }: Match, { victim, time }: Pick<Claim, 'victim' | 'time'>): string {
  const gapOf = (claim: Claim): number => Math.abs(claim.time - time);
  const claim = leastBy(
    claims.filter((one) => one.victim === victim && gapOf(one) < 2),
    gapOf,
  );
  const names = new Intl.ListFormat('en-GB');
  const who = (how: Support['how']): string =>
    names.format(
      new Set(
        (claim?.support ?? [])
          .filter((support) => support.how === how)
          .map(({ source }) => sourceName(sources[source])),
      ),
    );
  const [recorders, told] = [who('credit'), who('message')];
  return [recorders && `The credit was recorded by ${recorders}.`, told && `The server told ${told}.`]
    .filter(Boolean)
    .join(' ');
}
