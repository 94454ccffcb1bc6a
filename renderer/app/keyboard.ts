import { useLogbook } from '../stores/logbook';
import { useShell } from '../stores/shell';
import { keyName } from './key-name';
import { shortcutGroups } from './shortcuts';

/** Whether the key belongs to what has the focus: a text field, a dialog, or a control reached by Tab. */
function belongsToFocus(event: KeyboardEvent, byTab: boolean): boolean {
  const target = event.target as HTMLElement;
  if (target.closest('input:not([type=checkbox], [type=range]), textarea') || document.querySelector('dialog[open]'))
    return true;
  if (event.key === 'Enter') return byTab && target.matches('button, summary, input, select, [role=separator]');
  if (byTab && /^Arrow(Up|Down)/.test(event.key) && target.scrollHeight > target.clientHeight + 8) return true;
  const takes = event.key === ' ' ? 'button, summary, input, select' : 'input, select, [role=tab], [role=separator]';
  return byTab && target.matches(takes) && /^(Arrow|Home|End| )/.test(event.key);
}

/** Listens ahead of every panel, so that the keys work whichever was clicked last. */
export function listenForShortcuts(): void {
  const shell = useShell();
  let byTab = false;
  window.addEventListener('pointerdown', () => (byTab = shell.byKeyboard = false), true);
  const onKey = (event: KeyboardEvent): void => {
    if (shell.isHidden) return;
    // Enter or Escape in an input method confirms or drops a word, and no field may take it as its own.
    if (event.isComposing) return event.stopPropagation();
    byTab ||= event.key === 'Tab';
    shell.byKeyboard = true;
    if (shell.viewing && event.key === 'Escape') shell.viewing = null;
    else if (useLogbook().isOver) useLogbook().isOver = event.key !== 'Escape' || belongsToFocus(event, byTab);
    else if (!shell.viewing && !belongsToFocus(event, byTab)) run(event);
  };
  const run = (event: KeyboardEvent): void => {
    const name = keyName(event);
    const shortcut = Object.values(shortcutGroups())
      .flat()
      .find(([keys]) => keys.includes(name));
    if (!shortcut) return;
    // Escape must still close an open menu.
    if (name !== 'Escape') event.preventDefault();
    event.stopPropagation();
    shortcut[2](shortcut[0].indexOf(name));
  };
  window.addEventListener('keydown', onKey, true);
}
