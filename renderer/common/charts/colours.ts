/** For lines that are of no one pilot. Told apart by colour-blind eyes too. */
export const LINE_COLOURS = ['#f2f5f9', '#ffc857', '#5fd4c0'];
