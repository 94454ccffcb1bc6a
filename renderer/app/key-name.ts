const KEY_NAMES: Record<string, string> = {
  ' ': 'Space',
  '=': '+',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** As the shortcuts list it. */
export function keyName({ key, shiftKey, metaKey, ctrlKey, altKey }: KeyboardEvent): string {
  const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  // AltGr, which some layouts need for brackets, reports Control and Alt together.
  if (metaKey || (ctrlKey && !altKey)) return `Ctrl+${shiftKey && name === 'Z' ? 'Y' : name}`;
  // On a Mac, those layouts type brackets and other signs with Option.
  if (altKey && !ctrlKey && !/^[\p{P}\p{S}]$/u.test(key)) return `Alt+${name}`;
  return shiftKey && key.startsWith('Arrow') ? `Shift+${name}` : name;
}
