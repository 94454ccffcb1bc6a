import { newObject } from '../../model/replay/empty';
import type { ReplayObject } from '../../model/replay/model';
import { withoutQuotes } from '../../model/replay/names';
import { ANGLE, isTrue, LENGTH, looseNumber, quantities } from '../words';
import type { Lines } from './lines';

/** From an `AIRPLANE` or `GROUNDOB` line. */
export const readObject = (kind: ReplayObject['kind'], place: number, words: string[]): ReplayObject =>
  Object.assign(newObject(kind, place, words[1] ?? ''), {
    substitutes: words.slice(2).flatMap((word) => (/^SUBST:/i.test(word) ? [word.slice(6).replaceAll('"', '')] : [])),
    isPlayer: isTrue(words[2]),
  });

type ObjectLine = (object: ReplayObject, words: string[], lines: Lines) => void;

const position: ObjectLine = (object, words, lines) => {
  object.startPosition = quantities(words, 1, LENGTH);
  if (!object.startPosition) lines.warn('yfs.badPosition');
};

const attitude: ObjectLine = (object, words, lines) => {
  const angles = quantities(words, 1, ANGLE);
  if (angles) object.startAttitude = angles;
  else lines.warn('yfs.badAttitude');
};

const command: ObjectLine = (object, [, ...words], lines) => {
  if (/^POSITION$/i.test(words[0])) position(object, words, lines);
  else if (/^ATTITUDE$/i.test(words[0])) attitude(object, words, lines);
  // Online, the game lists an aircraft's whole data file as numbered keys.
  else if (words.length && words[0][0] !== '*') object.commands.push(words.join(' '));
};

/** The game puts quotes around a name without escaping those inside it. */
function quotedName(lines: Lines): string | undefined {
  const text = lines.text();
  const first = text.indexOf('"');
  const last = text.lastIndexOf('"');
  return last > first ? text.slice(first + 1, last) : undefined;
}

const markTarget: ObjectLine = (object, words) => {
  object.primaryTarget = words.length < 2 || isTrue(words[1]);
};

/** The lines that belong to the object above them, by keyword. */
export const OBJECT_LINES = new Map<string, ObjectLine>(
  Object.entries<ObjectLine>({
    IDENTIFY(object, words, lines) {
      const iff = looseNumber(words[1]);
      if ([0, 1, 2, 3].includes(iff)) object.iff = iff;
      else {
        object.iff = iff > 3 ? 3 : 0;
        lines.warn('yfs.badTeam', { iff, used: object.iff });
      }
    },
    IDANDTAG(object, words, lines) {
      object.tag = looseNumber(words[1]);
      object.name ||= lines.distinct((words.length > 3 && quotedName(lines)) || (words[2] ?? ''));
    },
    USERNAME(object, words, lines) {
      const name = lines.distinct(quotedName(lines) ?? words[1] ?? '');
      // IDANDTAG has the same name with its quotes and tabs kept.
      if (name && name !== withoutQuotes(object.name)) object.name = name;
    },
    STARTPOS(object, words) {
      object.startName = words[2] ?? null;
    },
    AIRPCMND: command,
    RELDCMND: command,
    GRNDCMND: command,
    GNDPOSIT: position,
    GNDATTIT: attitude,
    PRTARGET: markTarget,
    ARTARGET: markTarget,
  }),
);
