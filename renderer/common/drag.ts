interface DragHandlers {
  start?: (event: PointerEvent) => void;
  /** Called once the pointer has moved further than a click's tremble. */
  move: (event: PointerEvent, first: PointerEvent) => void;
  click?: (event: PointerEvent) => void;
  end?: () => void;
}

const CLICK_TREMBLE = 3;

/** A `pointerdown` listener that follows the pointer until it is let go, even outside the element. */
export function onDrag({ start, move, click, end }: DragHandlers): (first: PointerEvent) => void {
  return (first) => {
    const element = first.currentTarget as HTMLElement;
    const done = new AbortController();
    const { signal } = done;
    let moved = false;
    element.setPointerCapture(first.pointerId);
    start?.(first);
    signal.onabort = () => end?.();
    const follow = (event: PointerEvent): void => {
      moved ||= Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > CLICK_TREMBLE;
      if (moved) move(event, first);
    };
    element.addEventListener('pointermove', follow, { signal });
    element.addEventListener('pointerup', () => moved || click?.(first), { signal });
    element.addEventListener('lostpointercapture', () => done.abort(), { signal });
  };
}
