/** For lines that are of no one pilot. Told apart by colour-blind eyes too. */
export const LINE_COLOURS = ['#f2f5f9', '#ffc857', '#5fd4c0'];

/** Of the flight that is laid over this one. */
export const OVERLAY_COLOUR = LINE_COLOURS[2];
