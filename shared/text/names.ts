import type { Source } from '../merge/match';
import { fileName } from '../model/file-names';
import { findObject, type ObjectId, type Replay } from '../model/replay/model';
import { displayName } from '../model/replay/pilots';
import type { Locale } from './locale';

export function nameOf(replay: Replay, id: ObjectId | null, { t }: Locale): string {
  const object = findObject(replay, id);
  return object ? displayName(object) : t('name.unknown');
}

export const sourceName = ({ recorder, file }: Source, { t }: Locale): string =>
  recorder || (recorder === null ? t('name.server') : fileName(file));

/** The first of several files, and how many more there are. */
export const nameOfFiles = ([first, ...more]: string[], { t }: Locale): string =>
  more.length ? t('name.files', { file: fileName(first), count: more.length }) : fileName(first);
