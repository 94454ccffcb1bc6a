import { DEGREE } from '../geometry/scalar';
import type { JetData } from '../model/world/aerodynamics';
import type { VehicleData } from '../model/world/vehicle';
import { airDensity, byAltitude, GRAVITY } from './atmosphere';

/** A level turn at full power. Rates are in degrees a second. */
export interface TurnLimits {
  /** With the stick fully back, or at the stall if that comes first. */
  instantaneous: { rate: number; g: number; ps: number };
  /** With neither speed nor height lost; 0 if it cannot even fly level there. */
  sustainedRate: number;
  /** Specific excess power in straight and level flight. */
  levelPs: number;
}

/** A jet's thrust by altitude, as a share of that at sea level. A row every 4 km. */
const THRUST_SHARES = Float64Array.of(1, 1, 0.8, 0.6, 0.3, 0);
/** The game's way of turning gains a little energy in each frame. This is the frame that its answers are known for. */
const FRAME = 1 / 60;

/** The value between two at which a rising function passes zero. */
function root(rising: (value: number) => number, low: number, high: number): number {
  for (let i = 0; i < 30; i++) {
    if (rising((low + high) / 2) < 0) low = (low + high) / 2;
    else high = (low + high) / 2;
  }
  return low;
}

/** The coefficients that the game fits to the file's cruise, landing and top speed. */
function coefficientsOf(
  jet: JetData,
  hasAfterburner: boolean,
): Record<'lift' | 'liftSlope' | 'drag' | 'inducedDrag' | 'waveDrag', number> {
  const pressure = (altitude: number, speed: number): number => 0.5 * airDensity(altitude) * speed ** 2 * jet.WINGAREA;
  const weight = (jet.WEIGHCLN + jet.WEIGFUEL) * GRAVITY;
  const cruise = pressure(jet.REFACRUS, jet.REFVCRUS);
  const landing = pressure(0, jet.REFVLAND);
  const share = byAltitude(THRUST_SHARES, jet.REFACRUS);
  const lift = weight / cruise;
  const drag = (share * jet.THRMILIT * jet.REFTCRUS) / cruise;
  const landingDrag =
    (jet.THRMILIT * jet.REFTHRLD) / landing / (1 + jet.CDBYFLAP) / (1 + jet.CDVARGEO) / (1 + jet.CDBYGEAR);
  const topDrag = (share * (hasAfterburner ? jet.THRAFTBN : jet.THRMILIT)) / pressure(jet.REFACRUS, jet.MAXSPEED);
  return {
    lift,
    liftSlope: (weight / landing / (1 + jet.CLBYFLAP) / (1 + jet.CLVARGEO) - lift) / jet.REFAOALD,
    drag,
    inducedDrag: (landingDrag - drag) / jet.REFAOALD ** 2,
    waveDrag: Math.max(topDrag - drag, 0),
  };
}

/** A replay records no weight, so by default it is the clean aircraft's with half its fuel. Null for a type that is no plain jet. */
export function turnLimits(
  { jet, hasAfterburner }: VehicleData,
  altitude: number,
  speed: number,
  mass?: number,
): TurnLimits | null {
  if (!jet) return null;
  const { lift, liftSlope, drag, inducedDrag, waveDrag } = coefficientsOf(jet, hasAfterburner);
  if (!(liftSlope > 0 && inducedDrag > 0 && jet.CPITMANE > 0 && Number.isFinite(liftSlope + inducedDrag + waveDrag)))
    return null;
  const weight = (mass ?? jet.WEIGHCLN + jet.WEIGFUEL / 2) * GRAVITY;
  const pressure = 0.5 * airDensity(altitude) * speed ** 2 * jet.WINGAREA;
  const thrust = byAltitude(THRUST_SHARES, altitude) * (hasAfterburner ? jet.THRAFTBN : jet.THRMILIT);
  const critical = jet.CRITSPED || jet.REFVCRUS + (jet.MAXSPEED - jet.REFVCRUS) * 0.3 + 1;
  const wave = speed > critical ? (waveDrag * (speed - critical)) / (jet.MAXSPEED - critical) : 0;

  const liftAt = (aoa: number): number => pressure * (lift + liftSlope * aoa);
  const dragAt = (aoa: number): number => pressure * (drag + inducedDrag * aoa ** 2 + wave);
  const loadAt = (aoa: number): number => (liftAt(aoa) + thrust * Math.sin(aoa)) / weight;
  const sidewaysAt = (aoa: number): number => Math.sqrt(Math.max(loadAt(aoa) ** 2 - 1, 0));
  const rateAt = (aoa: number): number => (GRAVITY * sidewaysAt(aoa)) / speed / DEGREE;
  const psAt = (aoa: number): number =>
    (speed * (thrust * Math.cos(aoa) - dragAt(aoa))) / weight + (GRAVITY * sidewaysAt(aoa) ** 2 * FRAME) / 2;
  /** The pitch damper takes this much from what the stick asks for. */
  const dampingAt = (aoa: number): number =>
    ((GRAVITY * sidewaysAt(aoa) ** 2) / Math.max(loadAt(aoa), 1) / speed) * (jet.CPITSTAB / jet.CPITMANE);

  const level = root((aoa) => loadAt(aoa) - 1, -lift / liftSlope, jet.CRITAOAP);
  const full = root((aoa) => aoa + dampingAt(aoa) - jet.MXIPTAOA, level, jet.CRITAOAP);
  return {
    instantaneous: {
      rate: rateAt(full),
      g: (liftAt(full) * Math.cos(full) + dragAt(full) * Math.sin(full)) / weight,
      ps: psAt(full),
    },
    sustainedRate: rateAt(root((aoa) => -psAt(aoa), level, full)),
    levelPs: psAt(level),
  };
}
