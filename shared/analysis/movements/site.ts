import { aimAlong, bearingOf } from '../../geometry/attitude';
import { applyTo, compose, IDENTITY, intoFrame, transformOf, type Transform } from '../../geometry/transform';
import { distance, dot, length, normalize, subtract, type Vec3 } from '../../geometry/vec3';
import type { ReplayObject } from '../../model/replay/model';
import { positionAt, trackPose } from '../../model/replay/pose';
import { windAt } from '../../model/replay/weather';
import { typeDataOf, type GameData } from '../../model/world/game-data';
import { airDataAt, type Surroundings } from '../flight-data';
import { exactMotion } from '../velocity';
import type { Deck, Strip, Strips } from './strips';
import type { SurfaceFigures } from './types';

/** What take-offs and landings are worked out from. */
export interface Airspace extends Surroundings {
  game: GameData;
  strips: Strips;
}

/** Below this speed over the surface an aircraft hovers or taxis. */
export const TAXI_SPEED = 10;
/** Speeds are taken this far on the flying side of a touch, before brakes or a wire take hold. */
const FLYING_SIDE = 0.15;

export const level = ([x, , z]: Vec3): Vec3 => [x, 0, z];

/** The lowest of an aircraft's wheels, if its .dat file is installed. */
export function lowestWheel(game: GameData, sortie: ReplayObject, time: number): number | null {
  const pose = trackPose(sortie.track, time);
  const heights = typeDataOf(game, sortie)?.data.wheels.map((wheel) => applyTo(pose, wheel)[1]);
  return heights ? Math.min(...heights) : null;
}

/** Where an aircraft meets or leaves a surface, and the frame in which that is measured. On a deck it moves with the ship. */
export class Site {
  readonly strip: Strip | undefined;
  readonly figures: SurfaceFigures;
  readonly isVertical: boolean;
  /** With no strip, this is at the aircraft's wheels, facing its way. */
  private readonly frameAt: (time: number) => Transform;
  /** The height of the aircraft's centre above its wheels. */
  private readonly clearance: number;

  constructor(
    private readonly airspace: Airspace,
    private readonly sortie: ReplayObject,
    time: number,
    readonly deck: Deck | undefined,
    side: 'landing' | 'take-off',
  ) {
    const { track } = sortie;
    const position = positionAt(track, time);
    const flying = time + (side === 'landing' ? -FLYING_SIDE : FLYING_SIDE);
    const shipAt = (at: number): Transform => (deck ? trackPose(deck.ship.track, at) : IDENTITY);
    const shipVelocity: Vec3 = deck ? exactMotion(deck.ship.track).velocityAt(time) : [0, 0, 0];
    const { velocity, ias } = airDataAt(sortie, airspace, flying);
    const groundSpeed = length(level(subtract(velocity, shipVelocity)));
    this.isVertical = groundSpeed < TAXI_SPEED;

    // The seconds before show the line that it meant to follow: after a touchdown in wind, an aircraft veers.
    const earlier = Math.max(track.time[0], time - 4);
    const run = level(
      subtract(position, applyTo(shipAt(time), intoFrame(shipAt(earlier), positionAt(track, earlier)))),
    );
    const travel = normalize(this.isVertical || length(run) < 1 ? level(trackPose(track, time).forward) : run);
    const { strips, game } = airspace;
    this.strip =
      (deck && strips.laneOf(deck)) ?? (deck ? undefined : strips.runwayFor(position, travel, this.isVertical));
    const surface = this.strip?.frameAt(time).position[1];
    this.clearance = position[1] - (lowestWheel(game, sortie, time) ?? surface ?? position[1]);
    const own = transformOf(
      intoFrame(shipAt(time), [position[0], position[1] - this.clearance, position[2]]),
      aimAlong(intoFrame({ ...shipAt(time), position: [0, 0, 0] }, travel)),
    );
    this.frameAt = this.strip?.frameAt ?? ((at) => compose(shipAt(at), own));

    const { forward, right } = this.frameAt(time);
    const wind = subtract(windAt(airspace.weather, time), shipVelocity);
    this.figures = {
      aircraft: sortie.id,
      time,
      position,
      deck: deck?.ship.id ?? null,
      course: bearingOf(forward),
      ias,
      groundSpeed,
      headwind: -dot(wind, forward),
      crosswind: -dot(wind, right),
      offset: this.strip ? this.placeAt(time)[0] : null,
    };
  }

  /** Metres right of the centreline, the height of the wheels, and metres past the threshold. */
  placeAt(time: number): Vec3 {
    const frame = this.frameAt(time);
    const position = positionAt(this.sortie.track, time);
    const [right, , along] = intoFrame(frame, position);
    const wheels = lowestWheel(this.airspace.game, this.sortie, time) ?? position[1] - this.clearance;
    return [right, wheels - frame.position[1], along];
  }

  /** The mean speed over the surface between two times. */
  speedBetween(from: number, to: number): number {
    return distance(level(this.placeAt(from)), level(this.placeAt(to))) / (to - from);
  }

  /** The aircraft's centre in the ship's axes. */
  onShipAt(time: number): Vec3 {
    return intoFrame(this.deck ? trackPose(this.deck.ship.track, time) : IDENTITY, positionAt(this.sortie.track, time));
  }
}
