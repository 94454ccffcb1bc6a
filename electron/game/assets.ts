import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { readAcp, readPolygons } from '#shared/formats/acp';
import { readDat, readStartPositions } from '#shared/formats/dat';
import { readScenery, type SceneryOptions } from '#shared/formats/scenery';
import { YfsParser } from '#shared/formats/yfs/parser';
import { attitudeOf } from '#shared/geometry/attitude';
import { boundsOf } from '#shared/geometry/bounds';
import { compose, transformOf, type Transform } from '#shared/geometry/transform';
import { memoize } from '#shared/model/collections';
import { causeOf } from '#shared/model/errors';
import { markCanopy } from '#shared/model/mesh/canopy';
import type { Model } from '#shared/model/mesh/model';
import { hasCode, msg, type Message, type MessageCode } from '#shared/model/message';
import type { FieldPlacement } from '#shared/model/replay/model';
import { poseAt } from '#shared/model/replay/pose';
import { deckLights } from '#shared/model/world/deck-lights';
import type { GameData, TypeData } from '#shared/model/world/game-data';
import type { MapData, MapObject, Scenery, Stand } from '#shared/model/world/map';
import type { AssetResult, GameFolder, MissingAsset, Vehicle, VehicleType } from '#shared/model/world/vehicle';
import { weaponFiles } from '#shared/model/world/weapon-files';
import { PathFinder } from '../files/paths';
import { readText, readWhole } from '../files/read-whole';
import { textFileOf } from '../files/text-file';
import { Catalogue, type ListKind, type ListLine } from './catalogue';
import { foldersAround, usualFolders } from './folders';

export interface GameOptions {
  /** The user's own folders, which come before the usual ones. */
  folders: string[];
  documents?: string;
  encoding?: string;
}

/** Reads one of an entry's files, or notes why it cannot and gives null. */
type Attempt = <T>(path: string | null | undefined, read: (file: string) => T) => T | null;

const MOST_RECENT_MAPS = 12;
const UNLISTED = msg('game.unlisted');

/** The warnings which mean that a part of a model is not drawn. */
const LOST_PARTS: MessageCode[] = ['dnm.meshMissing', 'srf.endsInFace', 'fld.tooManyItems', 'fld.itemLeftOut'];

function moved(root: Transform, { position, attitude }: Stand): Stand {
  const stand = compose(root, transformOf(position, attitude));
  return { position: stand.position, attitude: attitudeOf(stand) };
}

export const usualFoldersHere = ({ documents }: GameOptions, list: (folder: string) => string[]): string[] =>
  usualFolders({ platform: process.platform, home: homedir(), env: process.env, documents, list });

/** The game's aircraft, ground objects and maps. Reads at once, so it belongs in a worker or on the command line. */
export class GameAssets {
  private readonly paths: PathFinder;
  private readonly installed: Catalogue;
  private nearby: Catalogue;
  private lastMap: { key: string; found: AssetResult<Scenery> } | null = null;
  private readonly typeData = memoize((entry: ListLine) =>
    this.readType(
      entry,
      this.attempts(entry, () => {}),
    ),
  );
  private readonly weaponModels = new Map<string, Model>();
  private readonly recentMaps = new Map<string, MapData | null>();
  /** Folders around the replay that hold nothing of the game's. */
  private readonly bare = new Set<string>();

  constructor(private readonly options: GameOptions) {
    const { folders, encoding } = options;
    this.paths = new PathFinder(folders);
    const usual = usualFoldersHere(options, (folder) => this.paths.list(folder));
    this.installed = new Catalogue({ folders: [...folders, ...usual], encoding }, this.paths);
    this.nearby = new Catalogue({ folders: [] }, this.paths);
  }

  /** Adds what lies around a replay, in place of what lay around the last. True if that makes a difference. */
  lookAround(replay: string): boolean {
    const before = JSON.stringify(this.nearby.folders);
    const folders = foldersAround(replay).filter(
      (folder) => !this.installed.folders.some(({ path }) => path === folder),
    );
    this.nearby = new Catalogue({ folders, looseLists: true, encoding: this.options.encoding }, this.paths);
    for (const folder of folders) if (!this.nearby.folders.some(({ path }) => path === folder)) this.bare.add(folder);
    return JSON.stringify(this.nearby.folders) !== before;
  }

  get folders(): GameFolder[] {
    return [...this.installed.folders, ...this.nearby.folders];
  }

  /** The folders in which a change could alter what has been read. */
  get dependsOn(): string[] {
    return this.paths.folders.filter((folder) => !this.bare.has(folder));
  }

  vehicle(type: VehicleType): AssetResult<Vehicle> {
    const missing: MissingAsset[] = [];
    const note = (file: string | null, cause: Message): void =>
      void missing.push({ what: type.kind, name: type.type, file, cause });
    const entry = this.entryFor(type);
    if (!entry) note(null, UNLISTED);
    else if (entry !== this.find(type.kind, type.type)) {
      note(null, msg('game.substituted', { substitute: type.substitutes.find((name) => this.find(type.kind, name)) }));
    }
    if (!entry) return { value: null, missing };
    const attempt = this.attempts(entry, note);
    const [, visualFile, , cockpitFile, coarseFile] = entry.columns;
    const read = (path?: string): Model | null => attempt(path, (file) => this.readScenery(entry, file).model);
    const facts = this.readType(entry, attempt);
    const model = read(visualFile);
    if (model) this.noteWarnings(entry, visualFile, model, note);
    if (!facts || !model) return { value: null, missing };
    const [coarse, cockpit, bridge] = [coarseFile, cockpitFile, facts.bridgeFile].map((path) => {
      const other = path === visualFile ? null : read(path);
      return other?.bounds ? other : null;
    });
    const deck = boundsOf(facts.carrier?.deck.flat() ?? []);
    const { data, carrier } = facts;
    if (type.kind === 'aircraft') markCanopy(model, data.cockpit);
    // A weapon that has no model flies as a stand-in, so it is not reported.
    const quietly = this.attempts(entry, () => {});
    const weapons = weaponFiles(data).flatMap((weapon) => {
      const shape = quietly(weapon.file, (file) => this.weaponModel(entry, file));
      return shape ? { ...weapon, model: shape } : [];
    });
    const lights = carrier && (data.topSpeed > 0 || data.groundType?.endsWith('SHIP')) ? deckLights(carrier) : null;
    return {
      value: { data, model, coarse, cockpit, bridge, deck, deckLights: lights, weapons, isStandIn: false },
      missing,
    };
  }

  private weaponModel(entry: ListLine, file: string): Model {
    const model = this.weaponModels.get(file) ?? this.readScenery(entry, file).model;
    this.weaponModels.set(file, model);
    return model;
  }

  /** Where a type's list says that its models are. A list around the file that was last opened comes first. */
  modelFiles(kind: ListKind, name: string): Partial<Record<'visual' | 'collision', string | null>> {
    const entry = this.nearby.find(kind, name) ?? this.installed.find(kind, name);
    const [visual, collision] =
      entry?.columns.slice(1, 3).map((path) => (path ? this.locate(entry, path) : null)) ?? [];
    return { visual, collision };
  }

  isStock(type: VehicleType): boolean {
    return this.entryFor(type)?.isStock ?? false;
  }

  isStockMap({ name }: FieldPlacement): boolean {
    return this.find('scenery', name)?.isStock ?? false;
  }

  /** What is missing or damaged is left out; `vehicle` and `map` report it. */
  dataFor(field: FieldPlacement | null, wanted: Map<string, VehicleType>): GameData {
    const types = new Map<string, TypeData>();
    for (const [key, type] of wanted) {
      const entry = this.entryFor(type);
      const found = entry && this.typeData(entry);
      if (found) types.set(key, found);
    }
    return { map: field && this.mapData(field), types };
  }

  /** A map's data is small beside its models, and a season comes back to the same few maps. */
  private mapData(field: FieldPlacement): MapData | null {
    const key = this.keyOf(field);
    if (!this.recentMaps.has(key)) {
      const found = this.lastMap?.key === key ? this.lastMap.found : this.readMap(field, true);
      this.recentMaps.set(key, found.value?.map ?? null);
    }
    const data = this.recentMaps.get(key) ?? null;
    if (this.recentMaps.size > MOST_RECENT_MAPS) this.recentMaps.delete([...this.recentMaps.keys()][0]);
    return data;
  }

  private keyOf({ name, position, attitude }: FieldPlacement): string {
    return JSON.stringify([name, position, attitude, this.nearby.folders]);
  }

  /** The page and the analysis both ask, so the last map is kept. */
  map(field: FieldPlacement): AssetResult<Scenery> {
    const key = this.keyOf(field);
    if (this.lastMap?.key !== key) this.lastMap = { key, found: this.readMap(field) };
    return this.lastMap.found;
  }

  private readMap({ name, position, attitude }: FieldPlacement, dataOnly = false): AssetResult<Scenery> {
    const missing: MissingAsset[] = [];
    const note = (file: string | null, cause: Message): void => void missing.push({ what: 'map', name, file, cause });
    const entry = this.find('scenery', name);
    if (!entry) {
      note(null, UNLISTED);
      return { value: null, missing };
    }
    const attempt = this.attempts(entry, note);
    const [, mapFile, startsFile, objectsFile] = entry.columns;
    const root = transformOf(position, attitude);
    const value = attempt(mapFile, (file) => this.readScenery(entry, file, { root, dataOnly }));
    if (value?.map) {
      this.noteWarnings(entry, mapFile, value.model, note);
      const starts = attempt(startsFile, (file) => readStartPositions(readText(file, this.options.encoding)));
      for (const [startName, stand] of starts ?? []) value.map.startPositions.set(startName, moved(root, stand));
      const extras = /\.yfs$/i.test(objectsFile) ? attempt(objectsFile, (file) => this.readObjects(file, root)) : null;
      value.map.objects = value.map.objects.concat(extras ?? []);
    }
    return { value, missing };
  }

  private find(kind: ListKind, name: string): ListLine | undefined {
    return this.installed.find(kind, name) ?? this.nearby.find(kind, name);
  }

  private entryFor({ kind, type, substitutes }: VehicleType): ListLine | undefined {
    return [type, ...substitutes].map((name) => this.find(kind, name)).find(Boolean);
  }

  /** A file that its own root lacks may be the stock game's, so the other roots are tried too. */
  private locate({ root }: ListLine, path: string): string | null {
    return (
      this.paths.find(root, path) ??
      this.folders.map((folder) => this.paths.find(folder.path, path)).find(Boolean) ??
      null
    );
  }

  private attempts(entry: ListLine, note: (file: string, cause: Message) => void): Attempt {
    return (path, read) => {
      if (!path) return null;
      const file = this.locate(entry, path);
      try {
        if (file) return read(file);
        note(path, msg('game.fileMissing', { root: entry.root }));
      } catch (error) {
        note(file ?? path, causeOf(error));
      }
      return null;
    };
  }

  /** Parts that are lost count as damage; lines that are merely odd do not. */
  private noteWarnings(
    entry: ListLine,
    path: string,
    { warnings }: Model,
    note: (file: string | null, cause: Message) => void,
  ): void {
    const lost = warnings.filter((warning) => hasCode(warning, ...LOST_PARTS));
    if (lost.length)
      note(
        this.locate(entry, path),
        lost.length > 1 ? msg('warning.andMore', { cause: lost[0], count: lost.length - 1 }) : lost[0],
      );
  }

  private readScenery({ root }: ListLine, file: string, options?: SceneryOptions): Scenery {
    const within = file.startsWith(root) ? root : undefined;
    return readScenery(
      textFileOf(resolve(file), { within, paths: this.paths, encoding: this.options.encoding }),
      options,
    );
  }

  private readType(entry: ListLine, attempt: Attempt): (TypeData & { bridgeFile?: string }) | null {
    const textOf = (file: string): string => readText(file, this.options.encoding);
    const data = attempt(entry.columns[0], (file) => readDat(textOf(file)));
    const acp = attempt(data?.carrierFile, (file) => readAcp(textOf(file)));
    if (!data || !acp) return data && { data, carrier: null };
    const { meshes, ils } = acp;
    const [deck, [arrestingArea = []], [catapult = []]] = [meshes.deck, meshes.arrestingArea, meshes.catapult].map(
      (path) => attempt(path, (file) => readPolygons(textOf(file))) ?? [],
    );
    return { data, carrier: { deck, arrestingArea, catapult, ils }, bridgeFile: meshes.bridge };
  }

  private readObjects(file: string, root: Transform): MapObject[] {
    const parser = new YfsParser({ encoding: this.options.encoding, isOfMap: true });
    parser.write(readWhole(file));
    return parser.end().ground.flatMap((object) => {
      const { kind, type, name, iff } = object;
      const pose = poseAt(object, 0);
      return pose
        ? [{ kind, type, name, iff, ...moved(root, { position: pose.position, attitude: attitudeOf(pose) }) }]
        : [];
    });
  }
}
