/** The input, select or text area that an event came from. */
export const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
