// Who reads which language, with the real catalogues.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { allCatalogues, english, wordsFor } from '../../src/language/catalogues.ts';
import { loadCatalogue } from '../../src/language/load.ts';
import { scratchFolder } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { labelsOf, textOf } from '../support/messages.ts';

const [de, ja, ru, es] = ['de', 'ja', 'ru', 'es-ES'].map((language) => wordsFor({ language }));

test('each language serves its other regions, and an unknown one gets English', () => {
  const promised = ['en-GB', 'de', 'es-ES', 'fr', 'ja', 'pt-BR', 'ru', 'tr'];
  expect(promised.map((language) => wordsFor({ language }).language)).toEqual(promised);
  expect(['es-419', 'en-US', 'th'].map((language) => wordsFor({ language }))).toEqual([es, english, english]);
});

test("a moderator's choice outranks Discord's for boards and pings, also on a timer after a restart", async () => {
  const hall = await openHall({ locale: 'de' });
  const { discord, mod, ann } = hall;
  const ines = discord.addMember(hall.guild, { name: 'Inés', locale: 'es-419' });
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { pictures: false, turnPings: true });
  await hall.run(ann, 'chutes start');
  expect(textOf(hall.board())).toContain(de.chutes.title());
  expect(textOf((await hall.press(ines, hall.board(), de.table.button.start())).message)).toBe(
    es.table.refusal.joinFirst(),
  );

  const { message: page } = await hall.run(mod, 'settings');
  await hall.press(mod, page, 'Language');
  const choose = (label) => hall.select(mod, page, english.languages.menu(), [label]);
  await choose('日本語');
  expect(textOf(discord.message(page))).toContain('**Language:** 日本語');
  await hall.press(ines, hall.board(), de.table.button.join());
  await hall.press(ann, hall.board(), ja.table.button.start());
  await hall.stop();
  await hall.start();
  await hall.pass(68_000, 4000);
  expect(textOf(hall.board())).toContain(ja.chutes.title());
  const ping = ja.common.yourTurn({ player: `<@${ines.id}>`, game: ja.chutes.title() });
  expect(discord.messages(hall.channel).map(textOf)).toContain(ping);

  await choose(english.languages.follow());
  expect(labelsOf((await hall.run(ann, 'chutes show')).message)).toContain(de.chutes.button.spin());
});

test("in a DM the board is in the player's language", async () => {
  const hall = await openHall({ locale: 'de' });
  const olga = hall.discord.addMember(hall.guild, { name: 'Ольга', locale: 'ru' });
  expect(textOf((await hall.run(olga, 'gold start', {}, hall.discord.addDm(olga))).message)).toContain(ru.gold.title());
});

test.each(allCatalogues())('a name that looks like a template stays text in $language', (t) => {
  const name = '{ $best } { -term } { seconds }';
  expect(t.common.personalBest({ name, best: 7 })).toContain(name);
});

test('English stands in for a missing file, message or attribute, and for a slot that does not exist', () => {
  const folder = join(scratchFolder(), 'it');
  mkdirSync(folder);
  writeFileSync(join(folder, 'common.ftl'), 'someone = Qualcuno\nfirstPlace = { $nome }\nsorry =\n    .bug = Scusa\n');
  const { common, table } = loadCatalogue('it', pathToFileURL(folder).href);
  expect([common.someone(), common.sorry.bug()]).toEqual(['Qualcuno', 'Scusa']);
  expect([common.nameless(), common.sorry.storage(), table.button.join(), common.firstPlace({ name: 'A' })]).toEqual([
    english.common.nameless(),
    english.common.sorry.storage(),
    'Join',
    english.common.firstPlace({ name: 'A' }),
  ]);
});

test('plurals, numbers and lists follow the language', () => {
  const forms = [1, 2, 5, 21].map((tries) => ru.gold.tries({ tries }).replace(/^\d+\s/, ''));
  expect(forms).toEqual(['попытка', 'попытки', 'попыток', 'попытка']);
  expect([de, ja].map((t) => t.gold.signal({ signal: 746.6 }))).toEqual(['746,6', '746.6']);
  expect([english, de, ja].map((t) => t.list(['a', 'b', 'c']))).toEqual(['a, b, c', 'a, b und c', 'a、b、c']);
  expect([de, ja].map((t) => t.list(['a', 'b'], 3))).toEqual(['a, b', 'a、b']);
});
