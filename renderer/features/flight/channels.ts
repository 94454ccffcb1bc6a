import type { FlightNumbers } from '#shared/analysis/flight-data';
import type { PairData } from '#shared/analysis/pair';
import type { MessageCode } from '#shared/model/message';
import { formatBearing, formatIn, UNITS, type Measure, type Unit, type UnitSystem } from '#shared/text/units';
import { t } from '../../stores/settings';

/** How one figure is named and written. */
export interface Channel {
  name: MessageCode;
  short: MessageCode;
  unit: Measure | Unit | 'bearing';
  /** Read from the file; all the others are worked out, and are marked ≈. */
  recorded?: boolean;
}

const plain = (symbol: string, decimals = 0, factor = 1): Unit => ({ symbol, factor, decimals });
const DEGREES = plain('°');
const PERCENT = plain('%', 0, 100);
const derived = (name: MessageCode, unit: Channel['unit'], short = name): Channel => ({ name, short, unit });
const recorded = (name: MessageCode, unit: Channel['unit'], short = name): Channel => ({
  name,
  short,
  unit,
  recorded: true,
});

export const FLIGHT_CHANNELS: Record<keyof FlightNumbers, Channel> = {
  altitude: recorded('channel.altitude', 'altitude'),
  agl: derived('channel.agl', 'altitude', 'short.agl'),
  ias: derived('channel.ias', 'speed', 'short.ias'),
  tas: derived('channel.tas', 'speed', 'short.tas'),
  groundSpeed: derived('channel.groundSpeed', 'speed', 'short.groundSpeed'),
  mach: derived('channel.mach', plain('', 2)),
  verticalSpeed: derived('channel.verticalSpeed', 'climb', 'short.verticalSpeed'),
  heading: recorded('channel.heading', 'bearing', 'short.heading'),
  pitch: recorded('channel.pitch', DEGREES),
  bank: recorded('channel.bank', DEGREES),
  aoa: derived('channel.aoa', plain('°', 1), 'short.aoa'),
  g: recorded('channel.g', plain('', 1)),
  turnRate: derived('channel.turnRate', plain('°/s', 1), 'short.turnRate'),
  turnRadius: derived('channel.turnRadius', 'altitude', 'short.turnRadius'),
  energy: derived('channel.energy', 'altitude', 'short.energy'),
  ps: derived('channel.ps', 'excessPower'),
  throttle: recorded('channel.throttle', PERCENT),
  elevator: recorded('channel.elevator', PERCENT),
  aileron: recorded('channel.aileron', PERCENT),
  rudder: recorded('channel.rudder', PERCENT),
  gear: recorded('channel.gear', PERCENT),
  flap: recorded('channel.flap', PERCENT),
  health: recorded('channel.health', plain('')),
};

export type PairFigure = Exclude<keyof PairData, 'bearing' | 'altitude'>;

export const PAIR_CHANNELS: Record<PairFigure, Channel> = {
  range: derived('channel.range', 'range'),
  closure: derived('channel.closure', 'speed'),
  aspect: derived('channel.aspect', DEGREES, 'short.aspect'),
  ata: derived('channel.ata', DEGREES, 'short.ata'),
  hca: derived('channel.hca', DEGREES, 'short.hca'),
  energyAdvantage: derived('channel.energyAdvantage', 'altitude', 'short.energyAdvantage'),
};

/** A range whose `greatest` value is under a mile, or a kilometre, is in feet or metres. */
export function unitOf({ unit }: Channel, system: UnitSystem, greatest = Infinity): Unit {
  if (typeof unit !== 'string') return unit;
  if (unit === 'bearing') return DEGREES;
  return UNITS[system][unit === 'range' && greatest * UNITS[system].range.factor < 1 ? 'altitude' : unit];
}

export function formatChannel(channel: Channel, value: number | undefined, system: UnitSystem): string {
  if (value === undefined || Number.isNaN(value)) return '–';
  return channel.unit === 'bearing' ? formatBearing(value) : formatIn(value, unitOf(channel, system, value));
}

export const titleOf = (channel: Channel, name = channel.name): string => (channel.recorded ? t(name) : `≈ ${t(name)}`);
