/** Told apart by colour-blind eyes too, and unlike the teams', since two lines may be of one team. */
export const LINE_COLOURS = ['#f2f5f9', '#ffc857', '#5fd4c0', '#c3a6ff', '#ff8fa3', '#8fc7ff'];
