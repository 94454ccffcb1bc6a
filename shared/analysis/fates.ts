import { distance } from '../geometry/vec3';
import { byTime } from '../model/collections';
import {
  findObject,
  unpackId,
  weaponOf,
  type Explosion,
  type ObjectId,
  type Replay,
  type ReplayObject,
} from '../model/replay/model';
import { isPresent, lifetime, positionAt } from '../model/replay/pose';
import { Presence } from '../model/replay/presence';
import { FlightState, isFalling, statusOf } from '../model/replay/track';
import { countSteps } from '../model/step-limit';
import type { Damage, Evidence, Fate, Shot, ShotOutcome } from './debrief';
import { closingSample, healthLossesOf, type HealthLoss } from './health-losses';
import { killMessages, MESSAGE_DELAY, type KillMessage } from './kill-messages';
import type { MatchedShot } from './weapons/matched-shots';
import type { Strike } from './weapons/strikes';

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

export interface FateInputs {
  replay: Replay;
  presence: Presence;
  strikes: Strike[];
  shots: MatchedShot[];
  elevationAt(x: number, z: number): number;
}

type Classification = Pick<Fate, 'kind' | 'time' | 'evidence'> & Partial<Fate>;

/** Works out from the file's evidence how each object was harmed, and how each sortie ended. */
export class FateClassifier {
  private readonly replay: Replay;
  private readonly byVictim: Map<ReplayObject | null, Strike[]>;
  private readonly messages: Map<ObjectId | null, KillMessage[]>;
  private readonly crashes: Map<ObjectId | null, Explosion[]>;
  private readonly plumes: Map<number, Explosion[]>;
  /** By each of its launches. */
  private readonly shots: Map<number | null, ShotOutcome>;

  constructor(private readonly inputs: FateInputs) {
    this.replay = inputs.replay;
    this.messages = Map.groupBy(killMessages(this.replay), ({ victim }) => victim);
    this.crashes = Map.groupBy(
      this.replay.explosions.filter(({ startRadius }) => startRadius === 0),
      ({ cause }) => cause,
    );
    this.plumes = Map.groupBy(
      this.replay.explosions.filter(({ water }) => water),
      ({ time }) => Math.round(time),
    );
    this.shots = new Map(inputs.shots.flatMap(({ shot, launches }) => launches.map((launch) => [launch, shot])));
    this.byVictim = Map.groupBy(inputs.strikes, ({ victim }) => victim);
  }

  /** In time order. Hits that fell between the same two samples share what was lost. */
  damageTo(object: ReplayObject): Damage[] {
    const { launches } = this.replay;
    const byHealthLoss = Map.groupBy(this.byVictim.get(object)?.sort(byTime) ?? [], ({ healthLoss }) => healthLoss);
    const damage = [...byHealthLoss].flatMap(([healthLoss, sharing]) =>
      (healthLoss ? sharing : []).map(({ time, fatal, credit, launch, collidedWith }, i): Damage => {
        const isKnown = launch >= 0;
        return {
          time,
          amount: Math.floor(((healthLoss?.amount ?? 0) + i) / sharing.length),
          fatal,
          by: credit?.killer ?? (isKnown ? unpackId(launches.shooter[launch]) : null),
          weapon: credit?.weapon ?? (isKnown ? weaponOf(launches.type[launch]) : null),
          shot: this.shots.get(launch)?.launch ?? null,
          collidedWith: collidedWith?.id ?? null,
        };
      }),
    );
    return damage.sort(byTime);
  }

  fateOf(sortie: ReplayObject, damage: Damage[]): Fate {
    const classification = this.classification(sortie, damage);
    const killer = classification.kind === 'shot-down' ? findObject(this.replay, classification.by ?? null) : undefined;
    const { kind, time, by = null, weapon = null, underFire = false, evidence } = classification;
    const isHearsay = sortie.isRemote && (kind === 'shot-down' || kind === 'collided');
    const fall = (sortie.track.time.at(-1) ?? 0) - sortie.track.time[closingSample(sortie)];
    const confirmedByVictim = !isHearsay || fall > LONGEST_TUMBLE;
    if (isHearsay) evidence.push({ code: confirmedByVictim ? 'victimReportedFall' : 'victimSilent' });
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

  private classification(sortie: ReplayObject, damage: Damage[]): Classification {
    const { replay } = this;
    const { track } = sortie;
    const closing = closingSample(sortie);
    const end = lifetime(sortie)?.[1] ?? replay.end;
    if (closing < 0 && end > replay.end - LAST_MOMENT[replay.online ? 'online' : 'offline'])
      return { kind: 'survived', time: null, evidence: [{ code: 'stillFlying' }] };

    const time = track.time[closing] ?? end;
    const killing = this.byVictim.get(sortie)?.find(({ fatal }) => fatal);
    const healthLoss = killing?.healthLoss;
    const crash = closing < 0 ? undefined : this.crashOf(sortie, time, killing !== undefined);
    const fell = closing >= 0 && isFalling(statusOf(track, closing, 0));
    const last = damage.find(({ fatal }) => fatal);
    const message = this.messages.get(sortie.id)?.find((said) => Math.abs(said.time - time) < MESSAGE_DELAY);
    const lost: Evidence = { code: fell ? 'fell' : sortie.isRemote ? 'vanished' : 'destroyed', time };
    if (closing === 0 && fell) return { kind: 'shot-down', time: null, evidence: [{ code: 'alreadyFalling' }] };
    if (closing >= 0 && statusOf(track, closing, 0) === FlightState.overrun)
      return {
        kind: 'crashed',
        time,
        evidence: [{ code: 'overran', time }],
      };
    if (last?.collidedWith)
      return {
        kind: 'collided',
        time: replay.online ? time : last.time,
        by: last.collidedWith,
        evidence: [{ code: 'touched', object: last.collidedWith, time: last.time }, lost],
      };
    if (killing?.credit && last) {
      const credit: Evidence =
        message?.killer === last.by
          ? { code: 'serverMessage', text: message.text }
          : { code: 'credited', object: last.by, weapon: last.weapon };
      return {
        kind: 'shot-down',
        time: replay.online ? time : last.time,
        by: last.by,
        weapon: last.weapon,
        evidence: [credit, ...this.fatalShot(last), lost],
      };
    }
    if (crash && !fell)
      return {
        kind: 'crashed',
        time: crash.time,
        evidence: [
          { code: crash.water ? 'struckWater' : 'struckGround', time: crash.time },
          ...this.recentHit(damage, time),
        ],
      };
    if (!killing || !healthLoss) return this.departure(time, damage, closing >= 0);

    // A whole offline file has the fireballs of every collision.
    const mayHaveCollided = (replay.online || replay.isCutOff) && !killing.explosion && !message;
    const partner = !mayHaveCollided ? undefined : this.collisionPartner(sortie, healthLoss);
    if (partner)
      return {
        kind: 'collided',
        time,
        by: partner.id,
        evidence: [{ code: 'near', object: partner.id, range: partner.range }, lost],
      };
    if (last?.weapon)
      return {
        kind: 'shot-down',
        time: replay.online ? time : last.time,
        by: last.by,
        weapon: last.weapon,
        evidence: [{ code: 'uncredited' }, ...this.fatalShot(last), lost],
      };
    if (message)
      return {
        kind: 'shot-down',
        time,
        weapon: message.weapon,
        evidence: [{ code: 'serverMessage', text: message.text }, lost],
      };
    const [x, y, z] = positionAt(track, time);
    if (!fell && y - this.inputs.elevationAt(x, z) < CRASH_HEIGHT)
      return {
        kind: 'crashed',
        time,
        evidence: [{ code: 'destroyedOnGround', time }],
      };
    return {
      kind: 'shot-down',
      time,
      evidence: [lost, ...this.recentHit(damage, time), { code: 'noCause' }],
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

  private departure(time: number, damage: Damage[], isMarked: boolean): Classification {
    const evidence = this.recentHit(damage, time);
    const opening: Evidence = { code: isMarked ? 'vanishedUnharmed' : 'samplesStop', time };
    return { kind: 'left', time, underFire: evidence.length > 0, evidence: [opening, ...evidence] };
  }

  private recentHit(damage: Damage[], time: number): Evidence[] {
    const hit = damage.findLast(({ by, time: at }) => by && at > time - UNDER_FIRE_SECONDS);
    return hit ? [{ code: 'recentHit', object: hit.by, secondsBefore: time - hit.time }] : [];
  }

  private fatalShot({ shot: launch, time }: Damage): Evidence[] {
    const shot = this.shots.get(launch);
    if (!shot) return [];
    const { weapon, shooter: object, time: firedAt } = shot;
    return [{ code: weapon === 'GUN' ? 'burstArrived' : 'weaponArrived', object, weapon, firedAt, time }];
  }

  /** The nearest object that was harmed at the same moment, since a collision harms both. */
  private collisionPartner(
    sortie: ReplayObject,
    { from, to }: HealthLoss,
  ): { id: ObjectId; range: number } | undefined {
    const place = positionAt(sortie.track, to);
    const wasHarmed = (object: ReplayObject): boolean =>
      healthLossesOf(object).some((healthLoss) => healthLoss.to > from - 0.2 && healthLoss.from < to + 0.2);
    return this.inputs.presence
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

/** The fate, and if the pilot left, the weapons that were then on their way. `shots` are those aimed at the sortie. */
export function withWeaponsInbound(fate: Fate, shots: Shot[]): Fate {
  const { kind, time, evidence } = fate;
  if (kind !== 'left' || time === null) return fate;
  const inbound = shots
    .filter((shot) => shot.time < time && shot.endTime > time)
    .map(({ weapon, shooter }): Evidence => ({ code: 'weaponInbound', object: shooter, weapon }));
  return inbound.length ? { ...fate, underFire: true, evidence: evidence.toSpliced(1, 0, ...inbound) } : fate;
}
