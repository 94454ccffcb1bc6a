import { basename, dirname } from 'node:path';
import { readDat } from '#shared/formats/dat';
import { FormatError } from '#shared/model/errors';
import { markCanopy } from '#shared/model/mesh/canopy';
import type { Scenery } from '#shared/model/world/map';
import { PathFinder } from '../files/paths';
import { readSceneryFile } from '../files/read-scenery';
import { readText } from '../files/read-whole';
import { GameAssets, type GameOptions } from './assets';

/** A .dat file as its aircraft or ground object. Its models are those of its list, or else those named after it. */
export function readDatFile(path: string, options: GameOptions): Scenery {
  const text = readText(path, options.encoding);
  const data = readDat(text);
  const kind = /^\s*WEIGHCLN\s/im.test(text) ? 'aircraft' : 'ground';
  const assets = new GameAssets(options);
  assets.lookAround(path);
  const paths = new PathFinder();
  const beside = (...endings: string[]): string | undefined =>
    endings.map((ending) => paths.find(dirname(path), basename(path).replace(/\.dat$/i, ending))).find(Boolean) ??
    undefined;
  const listed = assets.modelFiles(kind, data.name);
  const visualFile = listed.visual ?? beside('.dnm', '.srf');
  const collisionFile = listed.collision ?? beside('coll.srf', '_coll.srf');
  if (!visualFile) throw new FormatError('dat.noModel');
  const { model } = readSceneryFile(visualFile, options);
  if (kind === 'aircraft') markCanopy(model, data.cockpit);
  const collision = collisionFile ? readSceneryFile(collisionFile, options).model : null;
  return { model, map: null, vehicle: { kind, data, collision, files: [visualFile, collisionFile ?? visualFile] } };
}
