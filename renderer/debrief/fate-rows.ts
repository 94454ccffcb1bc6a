import type { Damage, Debrief, Fate, Loss } from '#shared/analysis/debrief';
import type { Claim } from '#shared/analysis/merge/match';
import { describeFate } from '#shared/analysis/wording';
import { byTime } from '#shared/collections';
import { lossFrom } from '#shared/notes/verdicts';
import type { ObjectId, Replay } from '#shared/replay/model';
import { nameOf } from '#shared/replay/pilots';

export interface FateRow {
  key: string;
  id: ObjectId;
  time: number;
  by: ObjectId | null;
  text: string;
  flagged: boolean;
  loss?: Loss;
  claim?: Claim;
  fate?: Fate;
  damage: Damage[];
}

export const rowKey = (id: ObjectId, time: number): string => `${id} ${time}`;

/** Every sortie, every ground object destroyed and every unconfirmed kill, in the order of their ends. */
export function fateRows(replay: Replay, { sorties, losses }: Debrief, claims: Claim[]): FateRow[] {
  const claimOn = (id: ObjectId): Claim | undefined =>
    claims.find(({ victim, confirmed }) => confirmed && victim === id);
  const remark = (loss: Loss | undefined): string => (loss?.rejected ? 'Rejected: ' : '');
  const byWhom = ({ by, weapon }: Loss): string =>
    `${by ? ` by ${nameOf(replay, by)}` : ''}${weapon ? ` with ${weapon}` : ''}`;

  const flown = sorties.flatMap(({ fate, damage }, i): FateRow[] => {
    const { id, track } = replay.aircraft[i];
    const time = fate.time ?? (fate.kind === 'survived' ? replay.end : replay.start);
    const loss = losses.find((lost) => lost.victim === id && lost.time === time);
    const [text, flagged] = [
      remark(loss) + describeFate(replay, fate),
      fate.teamKill || fate.underFire || loss?.rejected === true,
    ];
    return track.time.length
      ? [
          {
            key: rowKey(id, time),
            id,
            time,
            by: fate.by,
            text,
            flagged,
            loss,
            claim: loss && claimOn(id),
            fate,
            damage,
          },
        ]
      : [];
  });
  const rowOf = (loss: Loss, text: string, flagged: boolean, claim: Claim | undefined): FateRow => {
    const { victim: id, time, by } = loss;
    return { key: rowKey(id, time), id, time, by, text, flagged, loss, claim, damage: [] };
  };
  const doubtful = claims.filter(({ confirmed }) => !confirmed);
  const unconfirmed = doubtful.map((claim) => {
    const counts = losses.some(({ victim, time }) => victim === claim.victim && time === claim.time);
    const loss = lossFrom(replay, claim);
    return rowOf(loss, `${counts ? 'Counted by you' : 'Unconfirmed'}: killed${byWhom(loss)}`, true, claim);
  });
  const destroyed = losses
    .filter(
      ({ kind, victim, time }) => kind === 'destroyed' && !unconfirmed.some(({ key }) => key === rowKey(victim, time)),
    )
    .map((loss) =>
      rowOf(
        loss,
        `${remark(loss)}destroyed${byWhom(loss)}${loss.teamKill ? ' (team kill)' : ''}`,
        loss.teamKill || loss.rejected === true,
        claimOn(loss.victim),
      ),
    );
  return [...flown, ...destroyed, ...unconfirmed].sort(byTime);
}
