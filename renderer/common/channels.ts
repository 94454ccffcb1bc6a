import type { FlightNumbers } from '#shared/analysis/flight-data';
import type { PairData } from '#shared/analysis/pair';
import { formatBearing, formatIn, UNITS, type Measure, type Unit, type UnitSystem } from '#shared/units';

/** How one figure is named and written. */
export interface Channel {
  name: string;
  short: string;
  unit: Measure | Unit | 'bearing';
  /** Read from the file; all the others are worked out, and are marked ≈. */
  recorded?: boolean;
}

const plain = (symbol: string, decimals = 0, factor = 1): Unit => ({ symbol, factor, decimals });
const [DEGREES, PERCENT] = [plain('°'), plain('%', 0, 100)];
const derived = (name: string, unit: Channel['unit'], short = name): Channel => ({ name, short, unit });
const recorded = (name: string, unit: Channel['unit'], short = name): Channel => ({
  name,
  short,
  unit,
  recorded: true,
});

export const FLIGHT_CHANNELS: Record<keyof FlightNumbers, Channel> = {
  altitude: recorded('Altitude', 'altitude'),
  agl: derived('Above ground', 'altitude', 'AGL'),
  ias: derived('Indicated airspeed', 'speed', 'IAS'),
  tas: derived('True airspeed', 'speed', 'TAS'),
  groundSpeed: derived('Ground speed', 'speed', 'GS'),
  mach: derived('Mach', plain('', 2)),
  verticalSpeed: derived('Vertical speed', 'climb', 'V/S'),
  heading: recorded('Heading, true', 'bearing', 'True hdg'),
  pitch: recorded('Pitch', DEGREES),
  bank: recorded('Bank, left', DEGREES),
  aoa: derived('Angle of attack', plain('°', 1), 'AoA'),
  g: recorded('G', plain('', 1)),
  turnRate: derived('Turn rate', plain('°/s', 1), 'Turn'),
  turnRadius: derived('Turn radius', 'altitude', 'Radius'),
  energy: derived('Specific energy', 'altitude', 'Energy'),
  ps: derived('Ps', 'excessPower'),
  throttle: recorded('Throttle', PERCENT),
  elevator: recorded('Elevator', PERCENT),
  aileron: recorded('Aileron', PERCENT),
  rudder: recorded('Rudder', PERCENT),
  gear: recorded('Gear', PERCENT),
  flap: recorded('Flaps', PERCENT),
  health: recorded('Health', plain('')),
};

export type PairFigure = Exclude<keyof PairData, 'bearing' | 'altitude'>;

export const PAIR_CHANNELS: Record<PairFigure, Channel> = {
  range: derived('Range', 'range'),
  closure: derived('Closure', 'speed'),
  aspect: derived('Aspect angle', DEGREES, 'Aspect'),
  ata: derived('Antenna train angle', DEGREES, 'ATA'),
  hca: derived('Heading crossing angle', DEGREES, 'HCA'),
  energyAdvantage: derived('Energy advantage', 'altitude', 'Energy adv.'),
};

export const unitOf = ({ unit }: Channel, system: UnitSystem): Unit =>
  unit === 'bearing' ? DEGREES : typeof unit === 'string' ? UNITS[system][unit] : unit;

export function formatChannel(channel: Channel, value: number | undefined, system: UnitSystem): string {
  if (value === undefined || Number.isNaN(value)) return '–';
  return channel.unit === 'bearing' ? formatBearing(value) : formatIn(value, unitOf(channel, system));
}

export const titleOf = (channel: Channel, name = channel.name): string => (channel.recorded ? name : `≈ ${name}`);
