interface DragHandlers {
  start?: (event: PointerEvent) => void;
  /** Called once the pointer has moved further than a click's tremble. */
  move: (event: PointerEvent, first: PointerEvent, step: [right: number, down: number]) => void;
  click?: (event: PointerEvent) => void;
  end?: () => void;
}

const CLICK_TREMBLE = 3;
/** After so long with no move, the fingers may have been lifted and put down elsewhere. */
const PINCH_PAUSE_MS = 300;

/** A `pointerdown` listener that follows the pointer until it is let go, even outside the element. */
export function onDrag({ start, move, click, end }: DragHandlers): (first: PointerEvent) => void {
  return (first) => {
    const element = first.currentTarget as HTMLElement;
    const done = new AbortController();
    const { signal } = done;
    let moved = false;
    let last = first;
    // A second finger makes a pinch.
    if (!first.isPrimary) return;
    element.setPointerCapture(first.pointerId);
    start?.(first);
    signal.onabort = () => end?.();
    const follow = (event: PointerEvent): void => {
      if (event.pointerId !== first.pointerId) return;
      moved ||= Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > CLICK_TREMBLE;
      if (moved) move(event, first, [event.clientX - last.clientX, event.clientY - last.clientY]);
      last = event;
    };
    element.addEventListener('pointermove', follow, { signal });
    element.addEventListener('pointerdown', ({ isPrimary }) => isPrimary || done.abort(), { signal });
    element.addEventListener('pointerup', () => moved || click?.(first), { signal });
    element.addEventListener('lostpointercapture', () => done.abort(), { signal });
  };
}

/** A `touchmove` listener. Two fingers that move apart give a factor below 1. */
export function onPinch(zoom: (factor: number) => void): (event: TouchEvent) => void {
  let last = { fingers: '', gap: 0, at: 0 };
  return ({ touches, timeStamp }) => {
    if (touches.length !== 2) return;
    const [a, b] = [touches[0], touches[1]];
    const now = {
      fingers: `${a.identifier} ${b.identifier}`,
      gap: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1,
      at: timeStamp,
    };
    if (now.fingers === last.fingers && now.at - last.at < PINCH_PAUSE_MS) zoom(last.gap / now.gap);
    last = now;
  };
}
