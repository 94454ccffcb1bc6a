import { LaunchList } from './launch-list';
import type { Replay } from './model';

/** With the game's default weather: calm, and 20 km. */
export const emptyReplay = (): Replay => ({
  version: null,
  title: '',
  field: null,
  rules: {},
  briefing: { text: {}, goals: [], picture: '' },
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
  clouds: null,
  warnings: [],
});
