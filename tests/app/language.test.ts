import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { launch } from '../support/app';
import { scratchFile, scratchFolder } from '../support/files';
import { duel } from '../support/match';

let window;
afterEach(() => window?.close());

const tabs = () => window.page.getByRole('tab').allInnerTexts();
const menus = () => window.app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));
const language = () => window.page.locator('html').getAttribute('lang');

it('follows the system, changes at once from the menu, and remembers the choice', async () => {
  const file = scratchFile('a.yfs', duel('Viper'));
  window = await launch([file, scratchFile('empty.yfs', '')], { system: 'ja_JP' });
  await window.tab('ログ');
  await window.page.getByRole('listitem').getByText('Viper が Bandit を GUN で撃墜').waitFor();
  expect(await window.page.getByRole('alert').innerText()).toContain('empty.yfs を除外しました: ファイルが空です');
  expect([await language(), (await menus())[0], (await tabs())[0]]).toEqual(['ja', 'ファイル(&F)', '概要']);

  const report = join(scratchFolder(), 'a.html');
  await window.answerSave(report);
  await window.menu('ファイル', '書き出し');
  await window.button('HTML').click();
  await window.page.getByText('a.html を保存しました').waitFor();
  expect(readFileSync(report, 'utf8')).toMatch(/<html lang="ja">[^]*スコアボード/);
  await window.page.keyboard.press('Escape');

  await window.menu('表示', 'Language', 'English');
  await window.page.getByRole('listitem').getByText('Viper shot down Bandit with GUN').waitFor();
  expect(await window.page.getByRole('alert').innerText()).toContain('empty.yfs is left out: the file is empty');
  expect(await window.page.locator('body').innerText()).not.toMatch(/[ぁ-鿿]/);
  expect([await language(), (await menus())[0]]).toEqual(['en', '&File']);

  const { profile } = window;
  await window.close();
  window = await launch([], { profile, system: 'ja_JP' });
  await window.button('Watch the demo').waitFor();
  await window.close();
  window = await launch(['--language=ja'], { profile });
  await window.button('デモを見る').waitFor();
});

it('leaves a field alone when Enter or Escape only ends a word in an input method', async () => {
  window = await launch([scratchFile('a.yfs', duel('Viper'))]);
  const { page } = window;
  await window.pause();
  const session = await page.context().newCDPSession(page);
  async function expectComposing(field) {
    await field.focus();
    for (const key of ['Enter', 'Escape']) {
      await session.send('Input.imeSetComposition', { text: 'ぶれいく', selectionStart: 4, selectionEnd: 4 });
      await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
      await session.send('Input.insertText', { text: 'ブレイク' });
      expect(await field.evaluate((element) => element === document.activeElement), key).toBe(true);
    }
    await page.keyboard.press('Enter');
    expect(await field.evaluate((element) => element === document.activeElement)).toBe(false);
  }
  await window.tab('Events');
  await expectComposing(page.getByLabel('Search the events'));
  await window.tab('Fates');
  await page.getByRole('button', { name: /shot down by Viper/ }).click();
  await page.getByLabel('Ruling', { exact: true }).selectOption('void-kill');
  await expectComposing(page.getByLabel('Reason for the ruling'));
  await page.keyboard.press('m');
  const text = page.getByLabel('Note', { exact: true });
  await expectComposing(text);
  expect(await text.inputValue()).toBe('ブレイクブレイク');
  await window.seek('０：１２');
  expect(await window.time()).toBe(12);
});
