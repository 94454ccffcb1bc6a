import type { Replay, ReplayObject } from '../../model/replay/model';
import { typeDataOf, type GameData } from '../../model/world/game-data';
import type { Debrief } from '../debrief';

const isFlare = (weapon: string): boolean => weapon === 'IFLR' || weapon === 'FLR';

/**
 * The flares that an aircraft had left at a time: its latest loadout, or else its type's stock, less those dropped since.
 * Null where the file has no loadout and the type is not installed, or where it dropped more than that can explain.
 */
export function flaresLeft(
  replay: Replay,
  { flares }: Debrief,
  game: GameData,
  sortie: ReplayObject,
  time: number,
): number | null {
  const loadout = replay.events.findLast(
    (event) => event.kind === 'loadout' && event.object === sortie.id && event.time <= time,
  );
  const internal = typeDataOf(game, sortie)?.data.flares;
  const inPods = sortie.commands.reduce(
    (sum, command) => sum + Number(/^LOADWEPN FLR (\d+)/i.exec(command)?.[1] ?? 0),
    0,
  );
  const stock =
    loadout?.kind === 'loadout'
      ? loadout.weapons.reduce((sum, { weapon, count }) => sum + (isFlare(weapon) ? count : 0), 0)
      : (internal ?? NaN) + inPods;
  const since = loadout?.time ?? -Infinity;
  const left =
    stock - flares.filter(({ shooter, start }) => shooter === sortie.id && start >= since && start <= time).length;
  return left >= 0 ? left : null;
}
