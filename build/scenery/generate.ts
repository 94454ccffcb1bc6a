// Writes Hotwash's own stand-in models and demo scenery into build/assets. Run by `npm run assets`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { STAND_INS } from '#shared/model/mesh/stand-ins';
import * as aircraft from './aircraft';
import { airfield, hills, land, town } from './demo-range';
import * as groundObjects from './ground-objects';
import { mshText, srfText } from './writers';

function save(name: string, text: string): void {
  const path = resolve(import.meta.dirname, '../assets', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const shapes = { ...aircraft, ...groundObjects };
for (const name of STAND_INS) save(`models/${name}.srf`, srfText(shapes[name](), 2));

save('maps/DEMO_RANGE/1-land.srf', srfText(land(), 0));
save('maps/DEMO_RANGE/2-airfield.srf', srfText(airfield(), 1));
save('maps/DEMO_RANGE/3-hills.srf', srfText(hills(), 0));
save('maps/DEMO_RANGE/4-town.msh', mshText('town', town()));
