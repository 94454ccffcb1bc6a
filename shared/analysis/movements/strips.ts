import { leastBy } from '../../model/collections';
import { aimAlong, toWorld } from '../../geometry/attitude';
import { DEGREE } from '../../geometry/scalar';
import { applyTo, compose, intoFrame, transformOf, type Transform } from '../../geometry/transform';
import { addScaled, distance, dot, length, scale, type Vec3 } from '../../geometry/vec3';
import type { Replay, ReplayObject } from '../../model/replay/model';
import { poseAt, positionAt, trackPose } from '../../model/replay/pose';
import { countSteps } from '../../model/step-limit';
import { deckHeightAt, edgeOfDeck, type Carrier } from '../../model/world/carrier';
import { categoryOf, typeDataOf, type GameData } from '../../model/world/game-data';
import { elevationAt, groundAt } from '../../model/world/ground';
import type { Region } from '../../model/world/map';
import { exactMotion } from '../velocity';
import { USUAL_SLOPES } from './glide-path';
import type { Lane } from './types';

/** A lane, with what is needed to measure against it. */
export interface Strip {
  lane: Lane;
  /** The threshold in the world. A deck's moves with its ship. */
  frameAt(time: number): Transform;
  /** The edges of the runway or the deck, and of the arresting area, in the threshold's axes. */
  outlines(): { surface: Vec3[][]; arrestingArea: Vec3[] };
}

/** A ship, or anything else that carries aircraft above the ground. `carrier` is null if it is not installed. */
export interface Deck {
  ship: ReplayObject;
  carrier: Carrier | null;
}

/** The game takes no shorter region for a runway. */
const LEAST_RUNWAY = 500;
/** A touchdown this far beside a runway or short of it, on its heading, was meant for it. */
const MEANT_FOR = { beside: 150, short: 500 };
const LINED_UP = Math.cos(20 * DEGREE);
/** Where a runway has no ILS, its glide path ends this far in: 50 ft over the threshold, at 3°. */
const USUAL_AIM = 290;
/** How far from a ship's centre its deck may reach, where the ship's files are lacking. */
const DECK_REACH = 220;
/** No aircraft's centre stands higher above its wheels. */
const TALLEST_STANCE = 12;
/** An aircraft on its wheels that is so high above a ship, or above anything at all, is on its deck. */
const LEAST_DECK_HEIGHT = { ship: 5, other: 12 };

/** The runways and decks of a replay. */
export class Strips {
  private found: Deck[] | undefined;

  constructor(
    private readonly replay: Replay,
    private readonly game: GameData,
  ) {}

  /** All that has an .acp file, or may have. */
  private get carriers(): Deck[] {
    this.found ??= this.replay.ground.flatMap((ship) => {
      const installed = typeDataOf(this.game, ship);
      return ship.track.time.length && installed?.carrier !== null ? { ship, carrier: installed?.carrier ?? null } : [];
    });
    countSteps(10 * this.found.length);
    return this.found;
  }

  /** The deck that an aircraft on its wheels stands on. */
  deckUnder(position: Vec3, time: number): Deck | undefined {
    const { map } = this.game;
    const aboveGround = ([x, y, z]: Vec3): number => y - elevationAt(map?.ground, x, z);
    const rangeOf = ({ ship }: Deck): number => distance(positionAt(ship.track, time), position);
    const decks = this.carriers.flatMap(({ ship, carrier }): Deck[] => {
      const local = intoFrame(trackPose(ship.track, time), position);
      const above = carrier?.deck.length ? local[1] - (deckHeightAt(carrier, local) ?? NaN) : null;
      if (above !== null && above > -1 && above < TALLEST_STANCE) return [{ ship, carrier }];
      if (Number.isNaN(above) || length(local) > DECK_REACH) return [];
      // The ship's deck is not installed, or the one that is lies at another height than the recorded one did.
      const isAfloat =
        ['carrier', 'ship'].includes(categoryOf(this.game, ship)) ||
        length(exactMotion(ship.track).velocityAt(time)) > 1 ||
        (map && groundAt(map.ground, position[0], position[2]).surface === 'water');
      const least = LEAST_DECK_HEIGHT[isAfloat ? 'ship' : 'other'];
      // A slope puts an aircraft above things too.
      const height = Math.min(local[1], aboveGround(position) - aboveGround(positionAt(ship.track, time)));
      return height > least ? [{ ship, carrier: null }] : [];
    });
    return leastBy(decks, (deck) => rangeOf(deck) + (deck.carrier ? 0 : DECK_REACH));
  }

  /** Undefined for what aircraft cannot land on. */
  deckOf(ship: ReplayObject): Deck | undefined {
    const deck = this.carriers.find((one) => one.ship === ship);
    return deck && ['carrier', 'ship'].includes(categoryOf(this.game, ship)) ? deck : undefined;
  }

  /** The nearest deck whose lane the aircraft is lined up with, from so far out. */
  deckAhead(position: Vec3, travel: Vec3, time: number, reach: number): Deck | undefined {
    const ships = this.carriers.filter(
      ({ ship, carrier }) =>
        distance(positionAt(ship.track, time), position) < reach &&
        categoryOf(this.game, ship) === 'carrier' &&
        dot(toWorld(trackPose(ship.track, time), carrier?.ils?.direction ?? [0, 0, 1]), travel) > LINED_UP,
    );
    return leastBy(ships, ({ ship }) => distance(positionAt(ship.track, time), position));
  }

  /** The ILS gives a deck's centreline, so it follows an angled deck. */
  laneOf({ ship, carrier }: Deck): Strip | undefined {
    if (!carrier?.ils) return undefined;
    const { aimPoint, direction, glideSlope } = carrier.ils;
    const [ramp, end] = [-1, 1].map((way) => edgeOfDeck(carrier, aimPoint, scale(direction, way)));
    const local = transformOf(ramp, aimAlong(direction));
    const inLane = (corners: Vec3[]): Vec3[] => corners.map((corner) => intoFrame(local, corner));
    const aim = intoFrame(local, aimPoint)[2];
    return {
      lane: { ship: ship.id, threshold: local, length: distance(ramp, end), aim, glideSlope, hasIls: true },
      frameAt: (time) => compose(trackPose(ship.track, time), local),
      outlines: () => ({ surface: carrier.deck.map(inLane), arrestingArea: inLane(carrier.arrestingArea) }),
    };
  }

  /**
   * The runway that an aircraft is on, or was making for. With `anyWay`, as for a helicopter, it must be over it but may
   * face across it. `short` is how far before the threshold it may be.
   */
  runwayFor(position: Vec3, travel: Vec3, anyWay = false, short = MEANT_FOR.short): Strip | undefined {
    const { map } = this.game;
    countSteps(5 * (map?.regions.length ?? 0));
    const runways = (map?.regions ?? []).flatMap(({ kind, frame, halfSize }) => {
      const half = Math.max(...halfSize);
      const halfWidth = Math.min(...halfSize);
      const axis = halfSize[0] > halfSize[1] ? frame.right : frame.forward;
      if (kind !== 'runway' || 2 * half <= LEAST_RUNWAY || (!anyWay && Math.abs(dot(axis, travel)) < LINED_UP))
        return [];
      const forward = scale(axis, dot(axis, travel) < 0 ? -1 : 1);
      const [x, , z] = addScaled(frame.position, forward, -half);
      const threshold = transformOf([x, elevationAt(map?.ground, x, z), z], aimAlong(forward));
      const [right, , along] = intoFrame(threshold, position);
      const beside = Math.max(0, Math.abs(right) - halfWidth);
      const before = Math.max(0, -along);
      const isNear = anyWay ? !beside && !before : beside < MEANT_FOR.beside && before < short;
      return isNear && along < 2 * half ? [{ threshold, length: 2 * half, halfWidth, off: beside + before }] : [];
    });
    const best = runways.sort((a, b) => a.off - b.off || b.length - a.length).at(0);
    if (!best) return undefined;
    const { threshold, length: long, halfWidth: wide } = best;
    const corners: Vec3[] = [
      [-wide, 0, 0],
      [wide, 0, 0],
      [wide, 0, long],
      [-wide, 0, long],
    ];
    return {
      lane: { ship: null, threshold, length: long, ...this.glidePathTo(threshold, long) },
      frameAt: () => threshold,
      outlines: () => ({ surface: [corners], arrestingArea: [] }),
    };
  }

  /** False only if the map shows that no runway, taxiway or apron is there. */
  isPaved(position: Vec3): boolean {
    const holds = ({ kind, frame, halfSize }: Region): boolean => {
      const [x, , z] = intoFrame(frame, position);
      return kind !== 'tower' && Math.abs(x) <= halfSize[0] && Math.abs(z) <= halfSize[1];
    };
    return this.game.map?.regions.some(holds) ?? true;
  }

  private glidePathTo(threshold: Transform, runwayLength: number): Pick<Lane, 'aim' | 'glideSlope' | 'hasIls'> {
    const paths = this.carriers.flatMap(({ ship, carrier }) => {
      const pose = carrier?.ils && poseAt(ship, 0);
      if (!carrier?.ils || !pose) return [];
      const { aimPoint, direction, glideSlope } = carrier.ils;
      const [right, , aim] = intoFrame(threshold, applyTo(pose, aimPoint));
      const isOfRunway =
        dot(toWorld(pose, direction), threshold.forward) > LINED_UP &&
        Math.abs(right) < MEANT_FOR.beside / 2 &&
        Math.abs(aim) < runwayLength / 2;
      return isOfRunway ? [{ aim, glideSlope, off: Math.abs(right) }] : [];
    });
    const { aim = USUAL_AIM, glideSlope = USUAL_SLOPES.runway } = leastBy(paths, ({ off }) => off) ?? {};
    return { aim, glideSlope, hasIls: paths.length > 0 };
  }
}
