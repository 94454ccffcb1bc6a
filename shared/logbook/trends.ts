import { totalOf } from '../analysis/scores';
import { WEAPONS, type Weapon } from '../model/replay/model';
import type { Appearance, Person } from './people';
import type { MatchRecord, Occasion, PilotRecord } from './record';

/** An occasion, with its match's place among the matches. */
export type Link = Occasion & { match: number };

/** A figure that is `total` over `count`, such as hits over shots. It leads to the first thing that it counts. */
export interface TrendPoint extends Link {
  total: number;
  count: number;
}

export interface Trend {
  measure: 'kills' | 'losses' | 'hits' | 'reach' | 'survival' | 'spread';
  weapon?: Weapon;
  points: TrendPoint[];
  total: number;
  count: number;
  direction: 'too-few' | 'none' | 'rising' | 'falling';
  /** The fitted figure at the first and the last point, where it rises or falls. */
  line: [first: number, last: number] | null;
}

/** No trend is drawn from fewer matches. */
export const LEAST_MATCHES = 8;
/** Standard errors. Chance alone gives so steep a slope about one time in twenty-five, or less. */
const LEAST_SLOPE = 2.6;

const sumOf = <Item>(items: Item[], valueOf: (item: Item, i: number) => number): number =>
  items.reduce((sum, item, i) => sum + valueOf(item, i), 0);

function fit(points: TrendPoint[]): Pick<Trend, 'direction' | 'line'> {
  const { length } = points;
  if (length < LEAST_MATCHES) return { direction: 'too-few', line: null };
  const values = points.map(({ total, count }) => total / count);
  const middle = (length - 1) / 2;
  const mean = sumOf(values, (value) => value) / length;
  const spread = sumOf(values, (_, i) => (i - middle) ** 2);
  const slope = sumOf(values, (value, i) => (i - middle) * (value - mean)) / spread;
  const residue = sumOf(values, (value, i) => (value - mean - slope * (i - middle)) ** 2);
  if (Math.abs(slope) <= LEAST_SLOPE * Math.sqrt(residue / (length - 2) / spread) + 1e-9)
    return { direction: 'none', line: null };
  return { direction: slope > 0 ? 'rising' : 'falling', line: [mean - slope * middle, mean + slope * middle] };
}

const earliest = <Item extends Occasion>(items: Item[]): Item | undefined =>
  items.toSorted((a, b) => a.time - b.time).at(0);

/** Each measure that has anything to show, match by match. Kills and losses are for each sortie flown. */
export function trendsOf(history: Appearance[]): Trend[] {
  function trend(
    measure: Trend['measure'],
    figureOf: (appearance: Appearance) => [total: number, count: number, counted: Occasion[]],
    weapon?: Weapon,
  ): Trend {
    const points = history.flatMap((appearance) => {
      const [total, count, counted] = figureOf(appearance);
      const { time, object } = earliest(counted) ?? appearance.records[0].first;
      return count ? { match: appearance.match, time, object, total, count } : [];
    });
    return {
      measure,
      weapon,
      points,
      total: sumOf(points, ({ total }) => total),
      count: sumOf(points, ({ count }) => count),
      ...fit(points),
    };
  }
  const all = <Item>({ records }: Appearance, listOf: (record: PilotRecord) => Item[]): Item[] =>
    records.flatMap(listOf);
  const mean = <Item extends Occasion>(
    items: Item[],
    valueOf: (item: Item) => number,
  ): [number, number, Occasion[]] => [sumOf(items, valueOf), items.length, items];
  const { weapons, kills, losses } = totalOf(history);
  const isArmed = kills > 0 || Object.keys(weapons).length > 0;
  return [
    ...(isArmed ? [trend('kills', (one) => [one.kills, one.sorties, all(one, ({ victories }) => victories)])] : []),
    ...(isArmed || losses
      ? [trend('losses', (one) => [one.losses, one.sorties, all(one, ({ deaths }) => deaths)])]
      : []),
    // A dropped tank is a shot only if it hits, so it has no rate.
    ...WEAPONS.filter((weapon) => weapon !== 'FUEL').map((weapon) =>
      trend(
        'hits',
        (one) => [
          one.weapons[weapon]?.hits ?? 0,
          one.weapons[weapon]?.shots ?? 0,
          all(one, ({ firstShots }) => (firstShots[weapon] ? [firstShots[weapon]] : [])),
        ],
        weapon,
      ),
    ),
    trend('reach', (one) =>
      mean(
        all(one, ({ launches }) => launches),
        ({ share }) => share,
      ),
    ),
    trend('survival', (one) =>
      mean(
        all(one, ({ deaths }) => deaths),
        ({ survived }) => survived,
      ),
    ),
    trend('spread', (one) => {
      const parts = all(one, ({ formations }) => formations);
      return [sumOf(parts, ({ spread, seconds }) => spread * seconds), sumOf(parts, ({ seconds }) => seconds), parts];
    }),
  ].filter(({ points }) => points.length);
}

/** A person's deaths or landings, in their order. */
export const linksOf = <Item extends Occasion>(
  history: Appearance[],
  listOf: (record: PilotRecord) => Item[],
): (Item & Link)[] =>
  history.flatMap(({ match, records }) =>
    records
      .flatMap(listOf)
      .sort((a, b) => a.time - b.time)
      .map((item) => ({ ...item, match })),
  );

export interface Rivalry {
  name: string;
  won: number;
  lost: number;
  /** The latest kill between the two. */
  latest: Link;
}

/** Each person's record against every other whom they have shot down or been shot down by, the most fought first. */
export function headToHead(matches: MatchRecord[], people: Person[]): Map<Person, Rivalry[]> {
  const owners = new Map(
    people.flatMap((person) =>
      person.history.flatMap(({ records }) => records.map((record) => [record, person] as const)),
    ),
  );
  const kills = people
    .flatMap((killer) =>
      linksOf(killer.history, ({ victories }) => victories).map((link) => ({
        killer,
        victim: owners.get(matches[link.match].pilots[link.victim]),
        link,
      })),
    )
    .sort((a, b) => a.link.match - b.link.match || a.link.time - b.link.time);
  const sides = kills.flatMap(({ killer, victim, link }) =>
    victim
      ? [
          { own: killer, other: victim, isWon: true, link },
          { own: victim, other: killer, isWon: false, link },
        ]
      : [],
  );
  return new Map(
    [...Map.groupBy(sides, ({ own }) => own)].map(([person, fought]) => {
      const rivalries = [...Map.groupBy(fought, ({ other }) => other)].map(([{ name }, all]) => {
        const won = all.filter(({ isWon }) => isWon).length;
        return { name, won, lost: all.length - won, latest: all[all.length - 1].link };
      });
      return [person, rivalries.sort((a, b) => b.won + b.lost - a.won - a.lost)];
    }),
  );
}
