import { fateTime, isDisputed, type Damage, type Debrief, type Fate, type Loss } from '#shared/analysis/debrief';
import { byTime } from '#shared/model/collections';
import type { ObjectId, Replay } from '#shared/model/replay/model';
import type { Locale } from '#shared/text/locale';
import { describeFate, remarksOn, whyUncounted, withWeapon } from '#shared/text/losses';
import { nameOf } from '#shared/text/names';
import { t } from '../../stores/settings';

export interface FateRow {
  key: string;
  id: ObjectId;
  time: number;
  by: ObjectId | null;
  text: string;
  flagged: boolean;
  loss?: Loss;
  /** The loss is only what a file claims. */
  isClaim: boolean;
  fate?: Fate;
  damage: Damage[];
}

const rowKey = (id: ObjectId, time: number): string => `${id} ${time}`;

const isFlagged = (loss: Loss | undefined): boolean => !!loss && (loss.teamKill || !!loss.ruling || isDisputed(loss));

/** A row is too narrow for its remarks, so the main one leads. */
const tagOf = (loss: Loss | undefined): string =>
  loss?.ruling ? t('fates.ruled') : loss && isDisputed(loss) ? t('fates.unsure') : '';

/** Every sortie, every ground object destroyed and every unconfirmed kill, in the order of their ends. */
export function fateRows(replay: Replay, { sorties, losses, uncounted }: Debrief, locale: Locale): FateRow[] {
  const byKey = new Map([...uncounted, ...losses].map((loss) => [rowKey(loss.victim, loss.time), loss]));
  const flown = sorties.flatMap(({ fate, damage }, i): FateRow[] => {
    const { id, track } = replay.aircraft[i];
    const time = fateTime(replay, fate);
    const key = rowKey(id, time);
    const loss = byKey.get(key);
    byKey.delete(key);
    const flagged = fate.underFire || isFlagged(loss);
    return track.time.length
      ? [
          {
            key,
            id,
            time,
            by: fate.by,
            text: tagOf(loss) + describeFate(replay, fate, locale),
            flagged,
            loss,
            isClaim: false,
            fate,
            damage,
          },
        ]
      : [];
  });
  const others = [...byKey].map(([key, loss]): FateRow => {
    const { victim: id, time, by, kind, collidedWith, confirmedByVictim, ruling } = loss;
    const isClaim = !confirmedByVictim && uncounted.includes(loss);
    const what = t(by ? 'fates.killedBy' : collidedWith ? 'fates.rammed' : 'fates.killed', {
      kind,
      by: nameOf(replay, by ?? collidedWith ?? null, locale),
      with: withWeapon(loss, locale),
    });
    const remarks = remarksOn({ ...loss, confirmedByVictim: true, ruling }, locale);
    const text = `${isClaim ? `${whyUncounted(loss, locale)}: ` : tagOf(loss)}${what}${remarks}`;
    return { key, id, time, by, text, flagged: isFlagged(loss), loss, isClaim, damage: [] };
  });
  return [...flown, ...others].sort(byTime);
}
