import { nextTick } from 'vue';

/** The input, select or text area that an event came from. */
export const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** Once the page has caught up with the stores. */
export const focusField = (id: string): void => void nextTick(() => document.getElementById(id)?.focus());
