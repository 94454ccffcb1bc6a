import type { ReplayObject } from '../replay/model';

/** Hotwash's own models, for types whose real model is not installed. */
export const STAND_INS = [
  'fighter',
  'attacker',
  'airliner',
  'propeller',
  'helicopter',
  'ship',
  'carrier',
  'vehicle',
  'sam',
  'gun',
  'radar',
  'tower',
  'hangar',
  'building',
  'tree',
  'marker',
  'missile',
  'bomb',
] as const;

export type StandIn = (typeof STAND_INS)[number];

/** The first match wins. Names are in capitals, with `_` as a space. */
const BY_NAME: Record<ReplayObject['kind'], [RegExp, StandIn][]> = {
  aircraft: [
    [/HELI|COPTER|\b([AUCSMHO]H|MI|KA|V)-?\d|APACHE|BLACKHAWK|CHINOOK|AIRWOLF|GIRO/, 'helicopter'],
    [
      /AIRBUS|BOEING|\bB-?7\d7|\bA3\d\d|\b(K?C|DC|MD|E|TU|IL|AN|U|YS)-?\d|\bB-?(1B?|2|17|24|29|52)\b|CONCORDE|LANCASTER|BOMBER|T-400/,
      'airliner',
    ],
    [
      /CESSNA|PIPER|DIAMOND|\b(P|BF|ME|FW|KI|MU)-?\d|\bA6M|\bF[468][UF]\b|ZERO|SPITFIRE|HURRICANE|FOCKE|MUSTANG|PITTS|EXTRA/,
      'propeller',
    ],
    [/\b(E?A|AV|S|T)-\d|SU-?25|\bAMX|ALPHAJET|^HAWK|HARRIER|THUNDERBOLT/, 'attacker'],
  ],
  ground: [
    [/CARRIER|\bCVN?\b|INVINCIBLE|NIMITZ/, 'carrier'],
    [/SHIP|DESTROYER|FRIGATE|CRUISER|BOAT|PIRATE|TANKER|\b(DDG?|FFG|USS|HMS)\b/, 'ship'],
    [/AAA|FLAK|GEPARD|ZSU|CIWS|VULCAN/, 'gun'],
    [/SAM|PATRIOT|MISSILE|\bSA-?\d/, 'sam'],
    [/RADAR|TRACKER|ELEPHANT/, 'radar'],
    [/TANK|TRUCK|JEEP|\bBUS|\bCAR\b|ABRAMS|PATTON|\bT-?\d\d|\bAPC|\bBMP|HUMVEE/, 'vehicle'],
    [/TOWER|BIGBEN/, 'tower'],
    [/HANG[AE]R|^HG\d|ALERT/, 'hangar'],
    [/TREE/, 'tree'],
    [/\b(ILS|VOR|VORDME|NDB|PAPI|VASI)\b|CHECKPOINT/, 'marker'],
  ],
};

export function standInFor({ kind, type }: Pick<ReplayObject, 'kind' | 'type'>): StandIn {
  const name = type.toUpperCase().replaceAll('_', ' ');
  return BY_NAME[kind].find(([pattern]) => pattern.test(name))?.[1] ?? (kind === 'aircraft' ? 'fighter' : 'building');
}
