// Each game on a phone, in the languages whose words run longest. LANGUAGES=fr,tr looks at others.
import { expect, test } from 'vitest';
import { wordsFor } from '../../src/language/catalogues.ts';
import { openHall } from '../support/hall.ts';
import { controlsOf, offersOf } from '../support/messages.ts';
import { useBrowser } from './browser.ts';
import { expectInView, messageOn, openPhone } from './phone.ts';

const openTab = useBrowser();

/** The callout is the last paragraph. Gives the longest run of plain words in its first line. */
function calloutOf({ embeds }) {
  const [line] = embeds[0].description.split('\n\n').at(-1).split('\n');
  const runs = line.replace(/<.*?>/g, '*').match(/[\p{L}\p{N}][\p{L}\p{N} ]*/gu);
  return new RegExp(runs.sort((a, b) => b.length - a.length)[0].trim());
}

test.each((process.env.LANGUAGES ?? 'de,ru,ja').split(','))('every game fits a phone in %s', async (locale) => {
  const hall = await openHall({ locale });
  const t = wordsFor({ language: locale });
  const [me, ...others] = Array.from({ length: 12 }, (_, n) =>
    hall.discord.addMember(hall.guild, { name: `Maximiliana Wolkenstein ${n + 1}`, locale }),
  );
  const page = await openPhone(openTab, hall, me);
  await expect
    .poll(() => page.locator('.game b').allInnerTexts())
    .toContainEqual(expect.stringContaining(t.night.title()));
  const latest = (message) => hall.discord.message(message);
  const pressId = (user, message, part) =>
    hall.press(user, message, controlsOf(latest(message)).find(({ custom_id }) => custom_id.includes(part)).custom_id);
  async function look(name, message, picture?) {
    await hall.pass(2000);
    await expectInView(page, hall, message, calloutOf(latest(message)), `${locale}-${name}`, picture);
    const rows = await messageOn(page, message).locator('.action-row').all();
    const heights = await Promise.all(rows.map(async (row) => (await row.boundingBox()).height));
    expect(Math.max(...heights), `a row of ${name} wraps`).toBeLessThan(60);
  }
  async function seat(command, options, guests = others) {
    const { message } = await hall.run(me, command, options);
    for (const guest of guests) await hall.press(guest, message, t.table.button.join());
    await hall.press(me, message, t.table.button.start());
    return message;
  }

  await hall.run(me, 'gold guess', { x: 10, y: 20, z: 30 });
  await look('hunt', (await hall.run(me, 'gold guess', { x: 60, y: 50, z: 40 })).message);

  const table = await seat('chutes start', { board: 'classic' }, others.slice(0, 5));
  await hall.press(me, table, t.chutes.button.spin());
  await look('chutes', table);
  hall.bot.hall.referee.close(2, 'stopped');

  const party = await seat('chutes start', { party: true });
  for (const person of [me, ...others]) await hall.press(person, party, t.chutes.button.long());
  await look('party', party);

  const raid = await seat('dungeon start', { bots: 0 });
  await hall.press(me, raid, '⬆️');
  await look('raid', raid);

  const race = await seat('gold race');
  const own = (await pressId(me, race, ':hunt')).message;
  await hall.press(me, own, offersOf(own)[0]);
  await look('race', own);

  await look('night', await seat('night start'), '.action-row');
});
