import type { Vec3 } from '../geometry/vec3';
import { JET_DEFAULTS, type JetData } from '../model/world/aerodynamics';
import type { Stand } from '../model/world/map';
import { defaultVehicleData, type VehicleData } from '../model/world/vehicle';
import { readArmamentLine } from './armament';
import {
  ANGLE,
  AREA,
  FORCE,
  isTrue,
  LENGTH,
  looseNumber,
  looseVector,
  MASS,
  PLAIN,
  quantities,
  quantity,
  SPEED,
  splitLines,
  splitWords,
  type Units,
} from './words';

const MOST_OUTLETS = 8;
const WHEELS = ['LEFTGEAR', 'RIGHGEAR', 'WHELGEAR'];
const TURNS = { TURRETNM: 'both', TURRETNH: 'heading', TURRETNP: 'pitch' } as const;

const JET_UNITS: Record<string, Units> = {
  THRAFTBN: FORCE,
  THRMILIT: FORCE,
  WEIGHCLN: MASS,
  WEIGFUEL: MASS,
  WINGAREA: AREA,
  CRITAOAP: ANGLE,
  CRITSPED: SPEED,
  MAXSPEED: SPEED,
  MXIPTAOA: ANGLE,
  REFVCRUS: SPEED,
  REFACRUS: LENGTH,
  REFVLAND: SPEED,
  REFAOALD: ANGLE,
};

/** `SMOKECOL index|ALL r g b`, from a .dat file or a replay's set-up commands. */
export function applySmokeColour(colours: Vec3[], words: string[]): void {
  for (let outlet = 0; outlet < MOST_OUTLETS; outlet++) {
    if (/^ALL$/i.test(words[1]) || looseNumber(words[1]) === outlet) colours[outlet] = looseVector(words, 2);
  }
}

/** Keys that are unknown, or whose values are bad, are passed over. */
export function readDat(text: string): VehicleData {
  const data = defaultVehicleData();
  const jet = { ...JET_DEFAULTS };
  let isPlainJet = true;
  const ammunition = { gun: 3000, missile: 8 };
  for (const line of splitLines(text)) {
    const words = splitWords(line);
    const key = words[0]?.toUpperCase();
    const length = (): number | null => quantity(words[1], LENGTH);
    const place = (): Vec3 | null => quantities(words, 1, LENGTH);
    if (key in JET_DEFAULTS) jet[key as keyof JetData] = quantity(words[1], JET_UNITS[key] ?? PLAIN) ?? NaN;
    if (/^(PROPELLR|REALPROP)$/.test(key) || (key === 'VARGEOMW' && isTrue(words[1]))) isPlainJet = false;
    if (key) readArmamentLine(data.armament, key, words);
    if (key === 'IDENTIFY') data.name ||= words[1] ?? '';
    else if (key === 'HTRADIUS') data.hitRadius = length() ?? data.hitRadius;
    else if (key === 'AIRCLASS') data.isHelicopter = /^HELICOPTER$/i.test(words[1]);
    else if (WHEELS.includes(key)) data.wheels[WHEELS.indexOf(key)] = place() ?? data.wheels[WHEELS.indexOf(key)];
    else if (key === 'GRNDTYPE') data.groundType = words[1]?.toUpperCase() ?? data.groundType;
    else if (key === 'MAXSPEED') data.topSpeed = quantity(words[1], SPEED) ?? data.topSpeed;
    else if (key === 'REFVLAND') data.landingSpeed = quantity(words[1], SPEED) ?? data.landingSpeed;
    else if (key === 'VISLDAID') data.landingAid = (['PAPI', 'VASI'] as const).find((aid) => aid === words[1]) ?? null;
    else if (key === 'RACECHKP') data.isCheckpoint = isTrue(words[1]);
    else if (key === 'COCKPITP') data.cockpit = place() ?? data.cockpit;
    else if (key === 'AFTBURNR') data.hasAfterburner = isTrue(words[1]);
    else if (key === 'TRSTVCTR') data.vectorsThrust = isTrue(words[1]);
    else if (key === 'GAMEOBJE') data.isGameObject = isTrue(words[1]);
    else if (key === 'SMOKEGEN' && data.smokeOutlets.length < MOST_OUTLETS)
      data.smokeOutlets.push(place() ?? [0, 0, 0]);
    else if (key === 'SMOKECOL') applySmokeColour(data.smokeColours, words);
    else if (key === 'NMTURRET') {
      data.turretCount = looseNumber(words[1]);
      data.turretNodes = [];
    } else if (key === 'GUNRANGE') data.gunRange = length() ?? 0;
    else if (key === 'SAMRANGE') data.missileRange = length() ?? 0;
    else if (key === 'INITIGUN') ammunition.gun = looseNumber(words[1]);
    else if (key === 'INITISAM') ammunition.missile = looseNumber(words[1]);
    else if (key === 'RADARCRS') data.radarCrossSection = looseNumber(words[1]);
    else if (key === 'FLAREPOS')
      data.flareDispensers.push({
        position: place() ?? [0, 0, 0],
        velocity: quantities(words, 4, LENGTH) ?? [0, 0, 0],
      });
    else if (key === 'CARRIER') data.carrierFile = words[1] ?? null;
    else if (key === 'VAPORPO0' || key === 'VAPORPO1') {
      const tip = place();
      if (tip) (data.vapourPoints ??= [tip, tip])[Number(key[7])] = tip;
    } else if (key === 'TURRETNM' || key === 'TURRETNH' || key === 'TURRETNP') {
      const turret = looseNumber(words[1]);
      if (words[2] && turret >= 0 && turret < data.turretCount)
        data.turretNodes.push({ name: words[2].toUpperCase(), turret, turns: TURNS[key] });
    }
  }
  if (isPlainJet && !data.isHelicopter && jet.WINGAREA > 0 && Object.values(jet).every(Number.isFinite)) data.jet = jet;
  if (!ammunition.gun) data.gunRange = 0;
  if (!ammunition.missile) data.missileRange = 0;
  return data;
}

/** A map's .stp file: start positions by name. */
export function readStartPositions(text: string): Map<string, Stand> {
  const stands = new Map<string, Stand>();
  let stand: Stand = { position: [0, 0, 0], attitude: [0, 0, 0] };
  for (const line of splitLines(text)) {
    const words = splitWords(line.toUpperCase());
    if (words[0] === 'N') {
      const name = line.trim().slice(2).trim();
      stand = { position: [0, 0, 0], attitude: [0, 0, 0] };
      if (!stands.has(name)) stands.set(name, stand);
    } else if (words[1] === 'POSITION') stand.position = quantities(words, 2, LENGTH) ?? stand.position;
    else if (words[1] === 'ATTITUDE') stand.attitude = quantities(words, 2, ANGLE) ?? stand.attitude;
  }
  return stands;
}
