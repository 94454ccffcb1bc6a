import type { Span } from '../stores/visible-range';

/** Where a time lies across a span, as a CSS length. */
export const leftOf = (time: number, [from, to]: Span): string => `${((time - from) / (to - from)) * 100}%`;

/** The part of `part` that lies inside `span`, as CSS. */
export function boxOf(part: Span, span: Span): { left: string; width: string } {
  const from = Math.max(part[0], span[0]);
  const to = Math.min(part[1], span[1]);
  return { left: leftOf(from, span), width: leftOf(span[0] + Math.max(0, to - from), span) };
}

/** The time under the pointer, on an element that covers the span. */
export function timeUnder({ clientX }: MouseEvent, element: Element, [from, to]: Span): number {
  const { left, width } = element.getBoundingClientRect();
  return from + ((clientX - left) / width) * (to - from);
}

const TICK_STEPS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];

/** Round times, no more than `most` of them. */
export function tickTimes([from, to]: Span, most: number): number[] {
  const least = (to - from) / Math.max(1, most);
  const step = TICK_STEPS.find((candidate) => candidate >= least) ?? Math.ceil(least / 3600) * 3600;
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, i) => (first + i) * step);
}
