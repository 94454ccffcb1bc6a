// The documented command lines, which the checkout, the npm package and the installed program must all take alike.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { caseFile, DEMO, readJson, ROOT, scratchTree } from './files';

const { version } = readJson(join(ROOT, 'package.json'));
const PACK = caseFile('types-pack');
const TYPES = caseFile('acmi-types.yfs');

/** Words, the exit status, and what standard output or the one line of standard error must match. */
const COMMAND_LINES = [
  [['-h'], 0, /^Usage: hotwash[^]*summary/],
  [['--help'], 0, /^Usage: hotwash/],
  [['help', 'export'], 0, /^Usage: hotwash export[^]*--game/],
  [['summary', '-h'], 0, /^Usage: hotwash summary/],
  [['-V'], 0, new RegExp(`^${version}\n`)],
  [['--version'], 0, new RegExp(`^${version}\n`)],
  [['summary', '[RED] デモ 1.yfs.gz'], 0, /DEMO_RANGE/],
  [['summary', '[RED]*.GZ', '--json'], 0, /"file":"\[RED\] デモ 1.yfs.gz"/],
  [['--json', 'summary', DEMO], 0, /^{"field":"DEMO_RANGE"/],
  [['--encoding', 'shift_jis', 'summary', caseFile('shift-jis-names.yfs')], 0, /たか/],
  [['--game', PACK, 'export', TYPES, '-o', 'a.acmi', '--json'], 0, /"output":"a.acmi"/],
  [['export', TYPES, `--game=${PACK}`, '--output', 'b.acmi'], 0, /^$/],
  [['season', '.', '--json'], 0, /"matches":\[{"field":"DEMO_RANGE"/],
  [['telemetry', DEMO, '--object', 'A2', '--at', '1:30'], 0, /01:30.00/],
  [['formation', DEMO], 0, /Nobody flew in formation/],
  [['formation', DEMO, '--lead', 'G0'], 1, /no aircraft G0/],
  [['inspect', join(PACK, '?.srf'), '--json'], 0, /"triangles":1/],
  [['sumary', DEMO], 1, /sumary: no such command or file/],
  [['--dmeo'], 1, /unknown option '--dmeo'.*--demo/],
  [['summary'], 1, /missing required argument/],
  [['summary', '*.zip'], 1, /\*\.zip: /],
  [['--game', 'nowhere', DEMO], 1, /no such folder/],
  [['--json', DEMO], 1, /--json needs a command/],
  [['gone.yfs'], 1, /gone\.yfs: no such file/],
];

/** Only Linux can tell that there is no display. */
const WITHOUT_A_DISPLAY = [
  [[DEMO], 1, /no display/],
  [['--demo'], 0, /DEMO_RANGE/],
  [['--demo', TYPES], 0, /LYNX_HAS3/],
];

/** Runs each with no display. `command` is a program and its first words. */
export function expectCommandLines([program, ...first]) {
  const cwd = scratchTree({ '[RED] デモ 1.yfs.gz': readFileSync(DEMO) });
  const homes = { HOME: cwd, USERPROFILE: cwd, APPDATA: cwd, XDG_CONFIG_HOME: cwd };
  const env = { ...process.env, ...homes, DISPLAY: '', WAYLAND_DISPLAY: '', ELECTRON_DISABLE_SANDBOX: '1' };
  for (const [words, status, pattern] of [
    ...COMMAND_LINES,
    ...(process.platform === 'linux' ? WITHOUT_A_DISPLAY : []),
  ]) {
    const result = spawnSync(program, [...first, ...words], { cwd, env, encoding: 'utf8' });
    const isOneLine = status || words[0] === '--demo';
    expect({ words, ...result }).toMatchObject({
      words,
      status,
      stderr: isOneLine ? expect.stringMatching(/^hotwash: .*\n$/) : '',
    });
    expect(status ? result.stderr : result.stdout, words.join(' ')).toMatch(pattern);
  }
  for (const name of ['a.acmi', 'b.acmi'])
    expect(existsSync(join(cwd, name)) && readFileSync(join(cwd, name), 'utf8')).toContain('Air+Rotorcraft');
}

/** Lines that open the window on a copy of the demo, which has this name. */
export function windowLines(name) {
  const file = join(scratchTree({ [name]: readFileSync(DEMO) }), name);
  return [
    ['--game', PACK, file],
    ['--demo', file],
  ];
}
