import { unpackId, weaponOf, type Replay } from '../../model/replay/model';
import type { ShotOutcome } from '../debrief';
import { groupLaunches } from './rounds';
import type { Strike } from './strikes';

/** A shot's outcome, with the launches and strikes that it is made of. */
export interface MatchedShot {
  shot: ShotOutcome;
  launches: number[];
  strikes: Strike[];
  /** The strike that did most harm. */
  worst: Strike | undefined;
}

/** Each launch or burst, once the strikes have been matched to them. A dropped tank is a shot only if it hits. */
export function matchedShots(replay: Replay, allStrikes: Strike[]): MatchedShot[] {
  const byLaunch = Map.groupBy(allStrikes, ({ launch }) => launch);
  return groupLaunches(replay)
    .map((launches): MatchedShot => {
      const [launch] = launches;
      const weapon = weaponOf(replay.launches.type[launch]);
      const strikes = launches.flatMap((round) => byLaunch.get(round) ?? []);
      const harmful = strikes.filter(({ healthLoss }) => healthLoss);
      const worst = harmful.find(({ fatal }) => fatal) ?? harmful.at(0);
      const victims = [...new Set(harmful.flatMap(({ victim }) => victim?.id ?? []))];
      const shot: ShotOutcome = {
        launch,
        time: replay.launches.time[launch],
        shooter: unpackId(replay.launches.shooter[launch]),
        weapon,
        rounds: launches.length,
        outcome: !worst ? 'miss' : worst.fatal ? 'kill' : 'hit',
        victim: worst?.victim?.id ?? null,
        victims,
        hits: weapon === 'GUN' ? new Set(harmful.map((strike) => strike.launch)).size : victims.length,
      };
      return { shot, launches, strikes, worst };
    })
    .filter(({ shot }) => shot.weapon !== 'FUEL' || shot.victim);
}
