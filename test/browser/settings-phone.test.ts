import { describe, expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';
import { photograph, screens, useBrowser } from './browser.ts';
import { drumOn, expectYesClearOf, messageOn, openPhone } from './phone.ts';

const openTab = useBrowser();

describe.each(['phone', 'narrowPhone'])('on a %s', (screen) => {
  /** A moderator with a result and a running hunt, so that every yes has something to destroy. */
  async function openPage(command) {
    const hall = await openHall();
    await playHunt(hall, hall.mod);
    await hall.run(hall.mod, 'gold start');
    const page = await openPhone(openTab, hall, hall.mod, { screen: screens[screen] });
    const { message } = await hall.run(hall.mod, command);
    const button = (name) => messageOn(page, message).getByRole('button', { name, exact: true });
    const stored = () =>
      ['settings FROM servers', 'id, status FROM sessions', 'id FROM results'].map((it) => hall.rows(`SELECT ${it}`));

    /** Opens the command's first page again, as if nothing had been tapped. */
    async function reopen() {
      for (const other of hall.discord.messages(hall.channel, hall.mod)) {
        if (other.privateTo && other.id !== message.id) hall.discord.deleteMessage(other);
      }
      await hall.press(hall.mod, message, `cmd:${command}:back`, { unchecked: true });
      await button(command === 'settings' ? 'End a game' : 'Export').waitFor();
    }

    /** Each path is the taps that lead to a button, and then that button. */
    async function expectNothingLost(paths) {
      const before = stored();
      for (const path of paths) {
        for (const name of path.slice(0, -1)) await button(name).tap();
        await drumOn(page, hall, button(path.at(-1)), 4);
        expect(stored(), path.join(', ')).toEqual(before);
        await reopen();
      }
    }

    async function expectToAsk(name, picture) {
      await expectYesClearOf(page, button(name));
      await photograph(page, `${picture}-${screen}`);
      await reopen();
    }
    return { hall, page, message, button, stored, expectNothingLost, expectToAsk };
  }

  test('drumming on a button of /settings ends, resets and changes nothing', async () => {
    const { page, button, expectNothingLost, expectToAsk } = await openPage('settings');
    await expectToAsk('Reset scores', 'settings-reset');
    await photograph(page, `settings-${screen}`);
    await button('End a game').tap();
    await expectToAsk('End all', 'settings-end');
    await expectNothingLost([
      ['Boards', 'Back'],
      ['End a game'],
      ['End a game', 'Back'],
      ['End a game', 'End all'],
      ['End a game', 'End all', 'Cancel'],
      ['Reset scores'],
      ['Reset scores', 'Cancel'],
    ]);
  });

  test('choosing a game only marks it, and drumming on the button that asks ends nothing', async () => {
    const { hall, page, button, stored, expectToAsk } = await openPage('settings');
    const before = stored();
    for (const name of ['End a game', 'Games to end']) await button(name).tap();
    await page.getByRole('option').tap();
    await button('End 1 chosen').waitFor();
    await photograph(page, `settings-chosen-${screen}`);
    await expectToAsk('End 1 chosen', 'settings-end-chosen');
    for (const name of ['End a game', 'Games to end']) await button(name).tap();
    await page.getByRole('option').tap();
    await drumOn(page, hall, button('End 1 chosen'), 4);
    expect(stored()).toEqual(before);
  });

  test('a double tap on a topic changes nothing, and a choice makes that change and moves no control', async () => {
    const { hall, page, message, button, stored } = await openPage('settings');
    const before = stored();
    for (const topic of ['Games', 'Channels', 'Turns', 'Boards']) {
      await hall.press(hall.mod, message, 'cmd:settings:back', { unchecked: true });
      await drumOn(page, hall, button(topic), 2);
      await page.keyboard.press('Escape');
      expect(stored(), topic).toEqual(before);
    }
    await hall.press(hall.mod, message, 'cmd:settings:open:boards', { unchecked: true });
    const place = await button('Back').boundingBox();
    for (const [menu, name, shown] of [
      ['Kind of board', 'Use text boards', /text\n.*in the channel/],
      ['Who sees solo hunts', 'Solo hunts are private', /text\n.*private/],
      ['Kind of board', 'Use pictures', /pictures\n.*private/],
    ]) {
      await page.getByTitle(menu).tap();
      await page.getByRole('option', { name }).tap();
      await expect
        .poll(() => textOf(hall.discord.message(message)))
        .toMatch(new RegExp(`Boards:\\*\\* ${shown.source}\n`));
      expect(await button('Back').boundingBox()).toEqual(place);
    }
    await photograph(page, `settings-boards-${screen}`);
  });

  test('drumming on a button of /privacy deletes nothing', async () => {
    const { page, expectNothingLost, expectToAsk } = await openPage('privacy');
    await expectToAsk('Delete my data', 'privacy-delete');
    await photograph(page, `privacy-${screen}`);
    await expectNothingLost([['Delete my data'], ['Delete my data', 'Cancel'], ['Export']]);
  });
});
