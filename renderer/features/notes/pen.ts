import type { Stroke } from '#shared/notes/schema';
import { onDrag } from '../../common/drag';
import { sceneHandle } from '../../scene/handle';
import { strokePoint } from '../../scene/overlay/strokes';
import { useNotes } from './notes-store';

let addPoint: ((point: Stroke['points'][0]) => void) | null = null;

const pointOf = ({ offsetX, offsetY }: PointerEvent): [number, number] =>
  strokePoint(offsetX, offsetY, ...(sceneHandle.value?.size() ?? [1, 1]));

/** A `pointerdown` listener that draws one stroke over the 3D view. */
export const drawStroke = onDrag({
  start: () => (addPoint = null),
  click(event) {
    if (useNotes().penTool === 'text' && useNotes().penText) useNotes().beginStroke()(pointOf(event));
  },
  move(event, first) {
    if (useNotes().penTool === 'text' && !useNotes().penText) return;
    if (!addPoint) {
      addPoint = useNotes().beginStroke();
      addPoint(pointOf(first));
    }
    addPoint(pointOf(event));
  },
});
