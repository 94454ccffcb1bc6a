import type { CommanderError } from 'commander';
import { msg, type Message, type MessageCode } from '#shared/model/message';

// Commander has its own text in English only.

export const HELP_TITLES: Record<string, MessageCode> = {
  'Usage:': 'help.usage',
  'Arguments:': 'help.arguments',
  'Options:': 'help.options',
  'Global Options:': 'help.globalOptions',
  'Commands:': 'help.commands',
};

/** Null where Commander has only printed the help or the version. Other languages add a sentence to its English one. */
export function usageError({ code, message }: CommanderError): Message | null {
  if (/^commander\.(help|version)/.test(code)) return null;
  return msg('cli.usageError', { kind: code.replace('commander.', ''), text: message.replace(/^error: /, '').trim() });
}
