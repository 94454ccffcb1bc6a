import { existsSync, readFileSync, renameSync } from 'node:fs';
import * as v from 'valibot';

/** Null if there is no such file. One that cannot be read is renamed, so that saving does not destroy it. */
export function readOrSetAside<Value>(
  path: string,
  schema: v.GenericSchema<unknown, Value>,
  onSetAside: (kept: string) => void,
): Value | null {
  if (!existsSync(path)) return null;
  try {
    return v.parse(schema, JSON.parse(new TextDecoder().decode(readFileSync(path))));
  } catch {
    const kept = `${path}.damaged-${Date.now()}`;
    renameSync(path, kept);
    onSetAside(kept);
    return null;
  }
}
