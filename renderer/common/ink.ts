import { usePreferredDark } from '@vueuse/core';

// Colours that carry meaning are chosen for a dark ground. On a light one they keep their hue, and white turns dark.
const darkened = (colour: string, lightest: number): string =>
  `oklch(from ${colour} min(${lightest}, calc(3.1 - 2.95 * l)) c h)`;

/** For CSS, where what lies over the 3D view stays dark in the light theme too. */
export const ink = (colour: string): string => `light-dark(${darkened(colour, 0.5)}, ${colour})`;

const isDark = usePreferredDark();

/** For a canvas, which knows no colour scheme. */
export const canvasInk = (colour: string, opacity = 1): string =>
  `rgb(from ${isDark.value ? colour : darkened(colour, 0.62)} r g b / ${opacity})`;

export const canvasGround = (): string => (isDark.value ? '#0e1217' : '#e9edf2');
