import type { Vec3 } from '../geometry/vec3';
import { cloudBands, type Cloud } from '../model/replay/clouds';
import type { CloudLayer } from '../model/replay/model';
import { windFrom, windSpeed } from '../model/replay/weather';
import type { Locale } from './locale';
import { formatBearing, formatIn, formatNumber, UNITS } from './units';

export function describeWind(wind: Vec3, { t, units }: Locale): string {
  const from = windFrom(wind);
  const unit = UNITS[units].wind;
  const level =
    from === null
      ? t('wind.calm')
      : t('wind.from', { from: formatBearing(from), speed: formatIn(windSpeed(wind), unit) });
  if (Math.abs(wind[1]) < 0.25) return level;
  return t(wind[1] > 0 ? 'wind.rising' : 'wind.sinking', { level, speed: formatIn(Math.abs(wind[1]), unit) });
}

/** "3,000–4,500 ft" for each layer. */
export function layerHeights(layers: CloudLayer[], { t, units }: Locale): string {
  const { altitude } = UNITS[units];
  return layers
    .map(({ base, top }) => (top > base ? `${formatNumber(base * altitude.factor)}–` : '') + formatIn(top, altitude))
    .join(t('list.and'));
}

export const describeLayers = (layers: CloudLayer[], locale: Locale): string =>
  layers.length
    ? locale.t('weather.overcast', { heights: layerHeights(layers, locale) })
    : locale.t('weather.noOvercast');

/** "Solid clouds 3,000–4,500 ft", for each kind that there is. */
export const describeClouds = (clouds: Cloud[], locale: Locale): string[] =>
  cloudBands(clouds).map((band) => locale.t(`weather.${band.kind}`, { heights: layerHeights([band], locale) }));

/** The lowest overcast's base; with no overcast, that of the clouds. Null under a clear sky. */
export function describeCeiling(layers: CloudLayer[], clouds: Cloud[], { t, units }: Locale): string | null {
  const bases = (layers.length ? layers : cloudBands(clouds)).map(({ base }) => base);
  const height = formatIn(
    bases.reduce((a, b) => Math.min(a, b), Infinity),
    UNITS[units].altitude,
  );
  return bases.length ? t(layers.length ? 'weather.ceiling' : 'weather.cloudBase', { height }) : null;
}
