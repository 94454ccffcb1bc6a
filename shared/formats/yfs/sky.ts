import { vec3At, type Vec3 } from '../../geometry/vec3';
import type { CloudShapes, Weather } from '../../model/replay/model';
import { counter } from '../../model/limits';
import { quote } from '../warnings';
import { SrfReader } from '../srf';
import { LENGTH, quantities, quantity, SPEED, splitFields } from '../words';
import { blockLine, numberLine } from './blocks';
import { readLayer } from './events';
import type { Lines, Reading } from './lines';

const CLOUDS = 'block.clouds';

export function* readWeather(lines: Lines, weather: Weather): Reading {
  for (let words; (words = yield* blockLine(lines, 'ENDWEATHER', 'block.weather'));) {
    if (lines.unterminated) continue;
    const wind = words[0] === 'CONSTWIND' ? quantities(words, 1, SPEED) : null;
    const visibility = words[0] === 'VISIBILIT' ? quantity(words[1], LENGTH) : null;
    const layer = words[0] === 'CLOUDLAYER' ? readLayer(words, 1) : null;
    if (wind) weather.wind = wind;
    else if (visibility !== null) weather.visibility = visibility;
    else if (layer) weather.layers.push(...layer);
    else if (words[0] !== 'REM') lines.warn('yfs.unknownWeatherLine', { word: quote(words[0]) });
  }
}

/** Of the line of so many numbers that was just read. In clouds, commas separate too. */
function vectorIn(lines: Lines, count: number): Vec3 {
  const vector = vec3At(lines.values, 0);
  if (count >= 3 && vector.every(Number.isFinite)) return vector;
  const [x = NaN, y = NaN, z = NaN] = splitFields(lines.text()).map(Number);
  return [x, y, z];
}

/** `CLOUDCFG`: one flat polygon for each cloud. */
export function* readFlatClouds(lines: Lines, clouds: CloudShapes): Reading {
  const { values } = lines;
  const countCorner = counter('cloudCorners');
  if (!(yield* numberLine(lines, CLOUDS))) return;
  for (let remaining = values[0]; remaining > 0; remaining--) {
    if (!(yield* numberLine(lines, CLOUDS))) return;
    const cornerCount = values[0];
    countCorner();
    const channels = yield* numberLine(lines, CLOUDS);
    if (!channels) return;
    const colour = vectorIn(lines, channels);
    const corners: Vec3[] = [];
    while (corners.length < cornerCount) {
      const count = yield* numberLine(lines, CLOUDS);
      if (!count) return;
      countCorner();
      corners.push(vectorIn(lines, count));
    }
    if ([colour, ...corners].flat().every(Number.isFinite)) clouds.flat.push({ colour, corners });
    else lines.warn('yfs.damagedCloud');
  }
}

/** `SLDCLOUD`: an SRF mesh for each cloud, closed by an `E` outside any face. */
export function* readSolidClouds(lines: Lines, clouds: CloudShapes): Reading {
  if ((yield* numberLine(lines, CLOUDS)) < 2) return;
  for (let remaining = lines.values[1]; remaining > 0; remaining--) {
    const reader = new SrfReader(lines.warnings);
    for (;;) {
      const words = yield* blockLine(lines, null, CLOUDS);
      if (!words) return;
      if (words[0][0] === 'E' && !reader.inFace) break;
      reader.read(words, lines.line);
    }
    clouds.solid.push(reader.mesh);
  }
}
