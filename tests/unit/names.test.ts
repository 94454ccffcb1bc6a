import { expect, test } from 'vitest';
import { analyse } from '#shared/analysis/analyse';
import { killMessages } from '#shared/analysis/kill-messages';
import { fullNameFinder, isNamesake, namesAgree } from '#shared/model/replay/names';
import { event, flight, parse, replayText, sortie } from '../support/yfs';

const BARON = '[RED]Baron Manfred von Richthofen the Younger of Breslau';
const FALCON = '[RED]第302飛行隊のはやぶさ一番機はやぶさ一番機';
const cut = (name, bytes) => new TextDecoder().decode(Buffer.from(name).subarray(0, bytes));

test.each([
  [BARON, cut(BARON, 47), true],
  [FALCON, cut(FALCON, 47), true],
  ['Mad "Dog"\tRay', 'Mad _Dog__Ray', true],
  [BARON, cut(BARON, 33), false],
  ['[BLUE]Squadron_Lead', '[BLUE]Squadron_Wing', false],
  ['Viper 1', 'Viper 12', false],
])('%s and %s are one pilot: %s', (a, b, same) => expect([namesAgree(a, b), namesAgree(b, a)]).toEqual([same, same]));

test('a type is known by the 31 bytes that a client gets of it', () =>
  expect(
    isNamesake(
      { name: '', type: 'PIPER_ARCHER(WASHIN-AIR_MARKING)' },
      { name: '', type: 'PIPER_ARCHER(WASHIN-AIR_MARKING' },
    ),
  ).toBe(true));

test('a cut name is completed, unless two names begin so', () => {
  expect(fullNameFinder([BARON, cut(BARON, 47)])(cut(BARON, 47))).toBe(BARON);
  expect(fullNameFinder([`${BARON} I`, `${BARON} V`])(cut(BARON, 47))).toBe(cut(BARON, 47));
});

test("a name keeps the quotes that the game's USERNAME line rewrites", () =>
  expect(parse('AIRPLANE A\nIDANDTAG 1 "Mad "Dog" Ray"\nUSERNAME "Mad _Dog_ Ray"\n').aircraft[0].name).toBe(
    'Mad "Dog" Ray',
  ));

/** The recorder is shot down at 10 s by a missile that its own game saw go off. */
function shotDown(message) {
  const path = (x, hit) => (time) => ({ at: [x, 1000, 200 * time], ...(time >= hit && { state: 4, health: 1 }) });
  return parse(
    replayText({
      events: [event('PLRAIR', 0, 'OBJID 1'), event('TXTEVT', 10.2, `TXT ${message}`)],
      objects: [
        sortie({ tag: 1, samples: flight(0, 13, path(0, 10)) }),
        sortie({ name: FALCON, type: '[YSCE]F-2', tag: 2, iff: 3, samples: flight(0, 20, path(500)) }),
        sortie({ name: 'Kite', type: 'MIG-29', tag: 3, iff: 3, samples: flight(0, 20, path(900)) }),
      ],
      launches: ['9 1 0 1000 1600 0 0 0\n400 5000 12 A1 N\n1020 1.57 0.52 0'],
      explosions: ['9.98 0 1000 1996 20 5 18 N 1 0'],
    }),
  );
}

test("a server's message names a pilot by the first 31 bytes, which may end inside a letter", () =>
  expect(killMessages(shotDown(`You are killed by ${cut(FALCON, 31)} [[YSCE]F-2] with AIM9.`))).toMatchObject([
    { killer: 'A1', victim: 'A0' },
  ]));

test('a message that names nobody does not override a matched shot', () =>
  expect(analyse(shotDown('You are killed by a Non-Player Object [MIG-29] with GUN.')).losses).toMatchObject([
    { victim: 'A0', by: 'A1', weapon: 'AIM9' },
  ]));
