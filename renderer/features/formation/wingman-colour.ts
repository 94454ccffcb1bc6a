import { findObject, type ObjectId, type ReplayObject } from '#shared/model/replay/model';
import { shadeOf } from '#shared/model/replay/teams';
import { useDocument } from '../../stores/document';

export function colourOf(id: ObjectId): string {
  const { replay } = useDocument();
  return shadeOf(replay, findObject(replay, id) as ReplayObject).colour;
}
