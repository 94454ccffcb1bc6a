import { LaunchList } from './launch-list';
import { idOf, type Replay, type ReplayObject } from './model';
import { mapColumns, type Track } from './track';

/** With the game's default weather: calm, and 20 km. */
export const emptyReplay = (): Replay => ({
  version: null,
  blockVersions: {},
  title: '',
  field: null,
  rules: {},
  briefing: { text: {}, goals: [], picture: '' },
  online: false,
  isCutOff: false,
  isExport: false,
  recorder: null,
  start: 0,
  end: 0,
  events: [],
  aircraft: [],
  ground: [],
  launches: new LaunchList().finish(),
  kills: [],
  explosions: [],
  weather: { wind: [0, 0, 0], visibility: 20_000, layers: [], night: false },
  cloudShapes: { flat: [], solid: [] },
  clouds: [],
  warnings: [],
});

const NO_DOUBLES = new Float64Array(0);
const NO_FLOATS = new Float32Array(0);
const NO_ANGLES = new Int16Array(0);
const NO_SAMPLES: Track = {
  time: NO_DOUBLES,
  x: NO_DOUBLES,
  z: NO_DOUBLES,
  y: NO_FLOATS,
  g: NO_FLOATS,
  aims: NO_FLOATS,
  turrets: NO_FLOATS,
  heading: NO_ANGLES,
  pitch: NO_ANGLES,
  bank: NO_ANGLES,
  status: new Uint8Array(0),
  statusWidth: 0,
  turretCount: 0,
};

/** `place` is its number among the objects of its kind. */
export const newObject = (kind: ReplayObject['kind'], place: number, type: string): ReplayObject => ({
  id: idOf(kind, place),
  kind,
  type,
  substitutes: [],
  name: '',
  iff: 0,
  tag: 0,
  isPlayer: false,
  isRemote: false,
  copied: [],
  primaryTarget: false,
  startPosition: null,
  startAttitude: [0, 0, 0],
  startName: null,
  commands: [],
  samples: 0,
  sampleVersion: null,
  track: NO_SAMPLES,
});

/** Makes objects from another thread anew, so that they have the shape of those made here, and numbers them. */
export const adoptObjects = (objects: ReplayObject[]): ReplayObject[] =>
  objects.map((object, place) =>
    Object.assign(newObject(object.kind, place, ''), object, {
      id: idOf(object.kind, place),
      track: mapColumns(object.track, (column) => column),
    }),
  );
