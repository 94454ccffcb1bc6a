import type { Vec3 } from '../geometry/vec3';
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
    .map(({ base, top }) => `${formatNumber(base * altitude.factor)}–${formatIn(top, altitude)}`)
    .join(t('list.and'));
}

export const describeLayers = (layers: CloudLayer[], locale: Locale): string =>
  layers.length
    ? locale.t('weather.overcast', { heights: layerHeights(layers, locale) })
    : locale.t('weather.noOvercast');
