import { causeOf } from '#shared/model/errors';
import { CATALOGS } from '#shared/text/catalogs';
import { ENGLISH } from '#shared/text/locale';
import { nameOf } from '#shared/text/names';

/** A value with each message in it as an English sentence. */
export function english(value) {
  if (Array.isArray(value)) return value.map(english);
  if (value?.constructor !== Object) return value;
  if (value.code in CATALOGS.en) return ENGLISH.t(value);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, english(part)]));
}

/** A function or a promise that fails with an English sentence where the given one fails with a code. */
export function worded(work) {
  const rethrow = (error) => {
    throw new Error(ENGLISH.t(causeOf(error)));
  };
  if (work instanceof Promise) return work.catch(rethrow);
  return () => {
    try {
      return work();
    } catch (error) {
      rethrow(error);
    }
  };
}

export const pilotName = (replay, id) => nameOf(replay, id, ENGLISH);
