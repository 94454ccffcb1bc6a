import { modulo } from '../geometry/scalar';

export type UnitSystem = 'aviation' | 'metric';

export interface Unit {
  symbol: string;
  /** Multiplies a value in SI. */
  factor: number;
  decimals: number;
}

export type Measure = 'altitude' | 'distance' | 'speed' | 'range' | 'wind' | 'climb' | 'excessPower';

const unit = (symbol: string, factor: number, decimals = 0): Unit => ({ symbol, factor, decimals });
const KNOT = unit('kt', 3600 / 1852);

export const UNITS: Record<UnitSystem, Record<Measure, Unit>> = {
  aviation: {
    altitude: unit('ft', 1 / 0.3048),
    distance: unit('nm', 1 / 1852, 1),
    range: unit('nm', 1 / 1852, 2),
    excessPower: unit('ft/s', 1 / 0.3048),
    speed: KNOT,
    wind: KNOT,
    climb: unit('ft/min', 60 / 0.3048),
  },
  metric: {
    altitude: unit('m', 1),
    distance: unit('km', 1 / 1000, 1),
    range: unit('km', 1 / 1000, 2),
    excessPower: unit('m/s', 1),
    speed: unit('km/h', 3.6),
    wind: unit('m/s', 1, 1),
    climb: unit('m/s', 1, 1),
  },
};

/** The same in every locale, with a comma between thousands and no negative zero. */
export function formatNumber(value: number, decimals = 0): string {
  const [whole, part] = Math.abs(value).toFixed(decimals).split('.');
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, ',') + (part ? `.${part}` : '');
  return value < 0 && /[1-9]/.test(digits) ? `−${digits}` : digits;
}

export const formatIn = (value: number, { symbol, factor, decimals }: Unit): string =>
  `${formatNumber(value * factor, decimals)}${/^[a-z]/.test(symbol) ? ' ' : ''}${symbol}`;

/** Three digits, with north as 360, as pilots say it. */
export const formatBearing = (degrees: number): string =>
  `${String(modulo(Math.round(degrees), 360) || 360).padStart(3, '0')}°`;

/** `03:12.4`, or `1:03:12.4` from an hour on. */
export function formatTime(seconds: number, decimals = 1): string {
  const scale = 10 ** decimals;
  const ticks = Math.floor(Math.abs(seconds) * scale + 1e-6);
  const whole = Math.floor(ticks / scale);
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const hours = whole >= 3600 ? `${Math.floor(whole / 3600)}:` : '';
  const part = decimals ? `.${String(ticks % scale).padStart(decimals, '0')}` : '';
  return `${seconds < 0 ? '-' : ''}${hours}${two(Math.floor(whole / 60))}:${two(whole)}${part}`;
}

/** Seconds from `192.4`, `3:12.4` or `1:03:12`; null for anything else. */
export function parseTime(typed: string): number | null {
  // A Japanese input method types full-width digits.
  const text = typed.normalize('NFKC');
  if (!/^(\d+:){0,2}\d+(\.\d*)?$/.test(text.trim())) return null;
  return text.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}

/** "≈ 2.4 MB", to two figures. */
export function formatEstimate(bytes: number): string {
  const [value, symbol] = bytes < 0.95e6 ? [Math.max(1, bytes / 1e3), 'kB'] : [bytes / 1e6, 'MB'];
  return `≈ ${formatNumber(Number(value.toPrecision(2)), value < 10 && symbol === 'MB' ? 1 : 0)} ${symbol}`;
}
