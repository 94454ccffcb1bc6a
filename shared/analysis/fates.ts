import { byTime, groupBy } from '../collections';
import { distance } from '../geometry/vec3';
import {
  findObject,
  unpackId,
  weaponOf,
  type Explosion,
  type ObjectId,
  type Replay,
  type ReplayObject,
} from '../replay/model';
import { nameOf } from '../replay/pilots';
import { isPresent, lifetime, positionAt } from '../replay/pose';
import { Presence } from '../replay/presence';
import { FlightState, isFalling, statusOf } from '../replay/track';
import { formatTime } from '../units';
import { countSteps } from '../work';
import type { Damage, Fate, Shot } from './debrief';
import { killMessages, MESSAGE_DELAY, type KillMessage } from './messages';
import type { Strike } from './weapons/strikes';
import { closingSample, woundsOf, type Wound } from './wounds';

/** Two that are harmed at once, with their centres this near, have collided. */
const COLLISION_RANGE = { aircraft: 60, ground: 120 };
/** Below this height above the ground, a loss with no other cause is a crash. */
const CRASH_HEIGHT = 15;
/** A plume of water is at the place where the aircraft ends. */
const PLUME_REACH = 25;
const UNDER_FIRE_SECONDS = 10;
/** A copy that falls for longer has had that from its own pilot's game. A fall that is only local is soon undone. */
const LONGEST_TUMBLE = 2;
/** An aircraft whose samples stop this long before the recording does has left. Online, each pilot saves in their own time. */
const LAST_MOMENT = { offline: 2, online: 30 };

export interface Evidence {
  replay: Replay;
  presence: Presence;
  strikes: Strike[];
  shots: Shot[];
  /** From a launch to the first launch of its shot. */
  shotOf: Map<number, number>;
  elevationAt(x: number, z: number): number;
}

type Verdict = Pick<Fate, 'kind' | 'time' | 'evidence'> & Partial<Fate>;

/** Weighs the file's evidence on how each object was harmed, and how each sortie ended. */
export class Coroner {
  private readonly replay: Replay;
  private readonly byVictim: Map<ReplayObject | null, Strike[]>;
  private readonly messages: Map<ObjectId | null, KillMessage[]>;
  private readonly crashes: Map<ObjectId | null, Explosion[]>;
  private readonly plumes: Map<number, Explosion[]>;
  private readonly shotsAt: Map<ObjectId | null, Shot[]>;
  private readonly shots: Map<number | null, Shot>;

  constructor(private readonly evidence: Evidence) {
    this.replay = evidence.replay;
    this.messages = groupBy(killMessages(this.replay), ({ victim }) => victim);
    this.crashes = groupBy(
      this.replay.explosions.filter(({ startRadius }) => startRadius === 0),
      ({ cause }) => cause,
    );
    this.plumes = groupBy(
      this.replay.explosions.filter(({ water }) => water),
      ({ time }) => Math.round(time),
    );
    this.shotsAt = groupBy(evidence.shots, ({ target }) => target);
    this.shots = new Map(evidence.shots.map((shot) => [shot.launch, shot]));
    this.byVictim = groupBy(evidence.strikes, ({ victim }) => victim);
  }

  /** In time order. Hits that fell between the same two samples share what was lost. */
  damageTo(object: ReplayObject): Damage[] {
    const { launches } = this.replay;
    const byWound = groupBy(this.byVictim.get(object)?.sort(byTime) ?? [], ({ wound }) => wound);
    const damage = [...byWound].flatMap(([wound, sharing]) =>
      (wound ? sharing : []).map(({ time, fatal, credit, launch, collidedWith }, i): Damage => {
        const isKnown = launch >= 0;
        return {
          time,
          amount: Math.floor(((wound?.amount ?? 0) + i) / sharing.length),
          fatal,
          by: credit?.killer ?? (isKnown ? unpackId(launches.shooter[launch]) : null),
          weapon: credit?.weapon ?? (isKnown ? weaponOf(launches.type[launch]) : null),
          shot: this.evidence.shotOf.get(launch) ?? null,
          collidedWith: collidedWith?.id ?? null,
        };
      }),
    );
    return damage.sort(byTime);
  }

  fateOf(sortie: ReplayObject, damage: Damage[]): Fate {
    const verdict = this.verdict(sortie, damage);
    const killer = verdict.kind === 'shot-down' ? findObject(this.replay, verdict.by ?? null) : undefined;
    const { kind, time, by = null, weapon = null, underFire = false, evidence } = verdict;
    const isHearsay = sortie.isRemote && (kind === 'shot-down' || kind === 'collided');
    const fall = (sortie.track.time.at(-1) ?? 0) - sortie.track.time[closingSample(sortie)];
    const confirmedByVictim = !isHearsay || fall > LONGEST_TUMBLE;
    if (isHearsay)
      evidence.push(
        confirmedByVictim
          ? "The victim's own file does not cover this, but its game told the others that it was falling."
          : "This lacks the victim's own word: its file does not cover it, and to the other games an instant death looks the same as leaving just before the hit.",
      );
    return {
      kind,
      time,
      by,
      weapon,
      teamKill: killer !== undefined && killer !== sortie && killer.iff === sortie.iff,
      underFire,
      confirmedByVictim,
      evidence,
    };
  }

  private verdict(sortie: ReplayObject, damage: Damage[]): Verdict {
    const { replay } = this;
    const { track } = sortie;
    const closing = closingSample(sortie);
    const end = lifetime(sortie)?.[1] ?? replay.end;
    if (closing < 0 && end > replay.end - LAST_MOMENT[replay.online ? 'online' : 'offline'])
      return { kind: 'survived', time: null, evidence: ['Still in the aircraft when the recording ends.'] };

    const time = track.time[closing] ?? end;
    const killing = this.byVictim.get(sortie)?.find(({ fatal }) => fatal);
    const wound = killing?.wound;
    const crash = closing < 0 ? undefined : this.crashOf(sortie, time, killing !== undefined);
    const fell = closing >= 0 && isFalling(statusOf(track, closing, 0));
    const last = damage.find(({ fatal }) => fatal);
    const message = this.messages.get(sortie.id)?.find((told) => Math.abs(told.time - time) < MESSAGE_DELAY);
    const lost = fell
      ? `It began to fall at ${formatTime(time)}.`
      : `It ${sortie.isRemote ? 'vanished' : 'was destroyed'} at ${formatTime(time)}.`;

    if (closing === 0 && fell)
      return { kind: 'shot-down', time: null, evidence: ['It was already falling when the recording starts.'] };
    if (closing >= 0 && statusOf(track, closing, 0) === FlightState.overrun)
      return {
        kind: 'crashed',
        time,
        evidence: [`It ran off the runway at ${formatTime(time)}, which ends a flight under the rules of that game.`],
      };
    if (last?.collidedWith)
      return {
        kind: 'collided',
        time: replay.online ? time : last.time,
        by: last.collidedWith,
        evidence: [
          `The game recorded it touching ${nameOf(replay, last.collidedWith)} at ${formatTime(last.time)}.`,
          lost,
        ],
      };
    if (killing?.credit && last) {
      const words =
        message?.killer === last.by
          ? `The server said: "${message.text}"`
          : `${nameOf(replay, last.by)} is credited with the kill, by ${last.weapon}.`;
      return {
        kind: 'shot-down',
        time: replay.online ? time : last.time,
        by: last.by,
        weapon: last.weapon,
        evidence: [words, ...this.shotWords(last), lost],
      };
    }
    if (crash && !fell)
      return {
        kind: 'crashed',
        time: crash.time,
        evidence: [
          `The game recorded it striking the ${crash.water ? 'water' : 'ground'} at ${formatTime(crash.time)}.`,
          ...this.recentHitWords(damage, time),
        ],
      };
    if (!killing || !wound) return this.departure(sortie, time, damage, closing >= 0);

    // A whole offline file has the fireballs of every collision.
    const mayHaveCollided = (replay.online || replay.isCutOff) && !killing.explosion && !message;
    const partner = !mayHaveCollided ? undefined : this.collisionPartner(sortie, wound);
    if (partner)
      return {
        kind: 'collided',
        time,
        by: partner.id,
        evidence: [
          `It was ${Math.round(partner.range)} m from ${nameOf(replay, partner.id)}, and no weapon is credited.`,
          lost,
        ],
      };
    if (last?.weapon)
      return {
        kind: 'shot-down',
        time: replay.online ? time : last.time,
        by: last.by,
        weapon: last.weapon,
        evidence: ['No kill credit names its killer.', ...this.shotWords(last), lost],
      };
    if (message)
      return {
        kind: 'shot-down',
        time,
        weapon: message.weapon,
        evidence: [`The server said: "${message.text}"`, lost],
      };
    const [x, y, z] = positionAt(track, time);
    if (!fell && y - this.evidence.elevationAt(x, z) < CRASH_HEIGHT)
      return {
        kind: 'crashed',
        time,
        evidence: [`It was destroyed at ground level at ${formatTime(time)}, with no weapon near.`],
      };
    return {
      kind: 'shot-down',
      time,
      evidence: [
        lost,
        ...this.recentHitWords(damage, time),
        'Nothing shows who or what struck the fatal blow. Online, another game may be the only one that saw it.',
      ],
    };
  }

  /** A crash on land names its aircraft. One in water leaves a plume that names nobody, and may be a wingman's. */
  private crashOf(sortie: ReplayObject, time: number, wasWrecked: boolean): Explosion | undefined {
    const isThen = (blast: Explosion): boolean => Math.abs(blast.time - time) < 1.5;
    const reach = wasWrecked || sortie.isRemote ? PLUME_REACH : 1;
    const plumes = [-1, 0, 1].flatMap((seconds) => this.plumes.get(Math.round(time) + seconds) ?? []);
    countSteps(plumes.length);
    return (
      this.crashes.get(sortie.id)?.find(isThen) ??
      plumes.find((plume) => isThen(plume) && distance(plume.position, positionAt(sortie.track, time)) < reach)
    );
  }

  private departure(sortie: ReplayObject, time: number, damage: Damage[], isMarked: boolean): Verdict {
    const inbound = (this.shotsAt.get(sortie.id) ?? []).filter((shot) => shot.time < time && shot.endTime > time);
    const threats = inbound.map(({ weapon, shooter }) => `${nameOf(this.replay, shooter)}'s ${weapon} was on its way.`);
    const evidence = [...threats, ...this.recentHitWords(damage, time)];
    const opening = isMarked
      ? `It vanished at ${formatTime(time)} with no loss of health and no explosion.`
      : `Its samples stop at ${formatTime(time)}.`;
    return { kind: 'left', time, underFire: evidence.length > 0, evidence: [opening, ...evidence] };
  }

  private recentHitWords(damage: Damage[], time: number): string[] {
    const hit = damage.findLast(({ by, time: at }) => by && at > time - UNDER_FIRE_SECONDS);
    return hit ? [`${nameOf(this.replay, hit.by)} had hit it ${(time - hit.time).toFixed(1)} s before.`] : [];
  }

  private shotWords({ shot: launch, time }: Damage): string[] {
    const shot = this.shots.get(launch);
    if (!shot) return [];
    const what = shot.weapon === 'GUN' ? 'burst' : shot.weapon;
    return [
      `${nameOf(this.replay, shot.shooter)}'s ${what}, fired at ${formatTime(shot.time)}, reached it at ${formatTime(time)}.`,
    ];
  }

  /** The nearest object that was harmed at the same moment, since a collision harms both. */
  private collisionPartner(sortie: ReplayObject, { from, to }: Wound): { id: ObjectId; range: number } | undefined {
    const place = positionAt(sortie.track, to);
    const wasHarmed = (object: ReplayObject): boolean =>
      woundsOf(object).some((wound) => wound.to > from - 0.2 && wound.from < to + 0.2);
    return this.evidence.presence
      .near(place, COLLISION_RANGE.ground, from)
      .filter(
        (object) =>
          object !== sortie && (isPresent(object, from) || isPresent(object, from - 0.2)) && wasHarmed(object),
      )
      .map((object) => ({
        id: object.id,
        range: distance(positionAt(object.track, to), place),
        reach: COLLISION_RANGE[object.kind],
      }))
      .filter(({ range, reach }) => range < reach)
      .sort((a, b) => a.range - b.range)[0];
  }
}
