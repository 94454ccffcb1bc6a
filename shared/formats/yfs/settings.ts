import type { Briefing, FieldPlacement, Replay, WeaponRule } from '../../model/replay/model';
import { isTrue, looseNumber, looseVector } from '../words';

/** Remarks in a file that Hotwash wrote. The second stands for the game's own signs of a network, which a clip may lack. */
export const EXPORT_MARK = 'REM Written by Hotwash';
export const ONLINE_MARK = 'REM Flown online';

function readField(words: string[]): FieldPlacement {
  const option = (name: string): string | undefined =>
    words
      .slice(8)
      .find((word) => word.toUpperCase().startsWith(name))
      ?.slice(name.length);
  const teams = option('IFF:');
  return {
    name: words[1] ?? '',
    position: looseVector(words, 2),
    attitude: looseVector(words, 5),
    addsGround: words.length <= 8 || isTrue(words[8]),
    addsAircraft: isTrue(option('LOADAIR:') ?? 'TRUE'),
    teams: teams === undefined ? null : (teams.match(/\d/g) ?? []).map(Number),
  };
}

function readGoal(briefing: Briefing, [, kind = '', ...rest]: string[]): void {
  const addLine = (language: string, line = ''): void => {
    if (/^[a-z-]{0,8}$/.test(language)) (briefing.text[language] ??= []).push(line);
  };
  switch (kind.toUpperCase()) {
    case 'TEXT':
      return addLine('', rest.join(' '));
    case 'ITEXT':
      return addLine(rest[0]?.toLowerCase() ?? '', rest.slice(1).join(' '));
    case 'BASE64PNG':
      if (rest[0] === '0') briefing.picture += rest[1] ?? '';
      return;
    default:
      if (!/PNG$/i.test(kind)) briefing.goals.push([kind.toUpperCase(), ...rest].join(' '));
  }
}

type SettingLine = (replay: Replay, words: string[]) => void;

export const RULE_KEYWORDS: Record<string, WeaponRule> = {
  ALLOWGUN: 'guns',
  ALLOWAAM: 'airToAir',
  ALLOWAGM: 'airToGround',
  ALLOWBOM: 'bombs',
  ALLOWRKT: 'rockets',
};

const readRule: SettingLine = (replay, words) =>
  (replay.rules[RULE_KEYWORDS[words[0].toUpperCase()]] = isTrue(words[1]));

/** The single lines that describe the whole flight, by keyword. */
export const SETTING_LINES = new Map<string, SettingLine>(
  Object.entries<SettingLine>({
    YFSVERSI: (replay, words) => (replay.version = looseNumber(words[1])),
    SIMTITLE: (replay, words) => (replay.title = words.slice(1).join(' ')),
    FIELDNAM: (replay, words) => (replay.field = readField(words)),
    ENVIRONM: (replay, words) => (replay.weather.night = /^NIGHT$/i.test(words[1])),
    MSSNGOAL: (replay, words) => readGoal(replay.briefing, words),
    ...Object.fromEntries(Object.keys(RULE_KEYWORDS).map((keyword) => [keyword, readRule])),
  }),
);
