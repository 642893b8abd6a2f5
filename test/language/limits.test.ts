// Every language, against Discord's limits and the letters that a picture can draw.
import { openSync } from 'fontkit';
import { describe, expect, test } from 'vitest';
import { games } from '../../src/games/list.ts';
import { allCatalogues, translated } from '../../src/language/catalogues.ts';
import { FONT_FILES } from '../../src/pictures/canvas.ts';
import { splitEmoji } from '../../src/pictures/kit.ts';
import { expectToFit } from '../games/fitting.ts';
import { begin, copy, PEOPLE, play, runsOf, samplesOf, viewsOf } from '../games/random-play.ts';
import { openHall } from '../support/hall.ts';
import { controlsOf } from '../support/messages.ts';
import { strayEnglish, wordsDrawn } from './pseudo.ts';

/** Each game's first, last and a few other frames, with the fullest table. */
const frames = [];
for (const game of games) {
  const samples = await samplesOf(game);
  const crowded = runsOf(samples).filter(({ seed }) => seed % 3 === 2);
  for (const { options, seed } of crowded.slice(0, samples.length)) {
    const keep = ({ state, now }, viewer = PEOPLE[0]) =>
      frames.push({ game, table: { state: copy(state), now }, viewer });
    keep(begin(game, options, seed));
    keep(
      play(
        game,
        options,
        seed,
        (table, { player }, count) => void ([2, 9, 30, 90].includes(count) && keep(table, player)),
      ),
    );
  }
  if (game.crowd) {
    const table = begin(game, game.defaultOptions, 1);
    const state = game.crowd.begin(PEOPLE.slice(0, 25), { ...table, turnTimeoutMs: 60_000 });
    frames.push({ game, table: { state, now: 0 }, viewer: PEOPLE[0] });
  }
}
const drawable = new Set(FONT_FILES.flatMap((file) => openSync(file).characterSet));

describe.each(allCatalogues())('$language', (t) => {
  test("every view and form fits Discord's limits, with a full table of the worst names", () => {
    for (const { game, table, viewer } of frames) expectToFit(game, table, viewer, t);
  });

  test('every letter in a picture is in a bundled font, and none is English where that is not the script', () => {
    const phrases = [t.chutes.drawn, t.gold.drawn, [t.race.triesLeft, t.dungeon.banner]].flatMap(Object.values);
    const slots = { square: 100, spin: 6, left: 1000, tries: 20 };
    const lastFrames = games
      .map((game) => frames.filter((frame) => frame.game === game))
      .flatMap((own) => own.filter(({ game, table }) => game.outcome(table.state)));
    const drawn = lastFrames.flatMap(({ game, table, viewer }) =>
      viewsOf(game, table, viewer, t.language).flatMap(([, { picture }]) => (picture ? wordsDrawn(picture) : [])),
    );
    const labels = [...phrases.map((phrase) => splitEmoji(phrase(slots)).text), ...drawn];
    const letters = new Set(labels.join(''));
    const tableWords = [t.gold.column, t.gold.remark].flatMap(Object.values).map((phrase) => phrase());
    if (new Intl.Locale(t.language).maximize().script !== 'Latn')
      expect(strayEnglish([labels, tableWords])).toEqual([]);
    expect([...letters].filter((letter) => !drawable.has(letter.codePointAt(0)))).toEqual([]);
  });

  test('a round is introduced in two lines', () => {
    for (const { crowd } of games) expect((crowd ? translated(crowd, t).rules : '').split('\n').length).toBeLessThan(3);
  });
});

test('every command registers in every language, and every page that buttons lead to is accepted in each', async () => {
  const hall = await openHall();
  const { discord, guild } = hall;
  hall.bot.hall.store.servers.changeSettings(guild.id, { pictures: false });
  const commands = discord.commands();
  for (const { name, description_localizations: descriptions = {} } of commands) {
    expect(Object.keys(descriptions ?? {}).sort(), `The description of /${name}`).toEqual(
      allCatalogues()
        .slice(1)
        .map(({ language }) => language)
        .sort(),
    );
  }
  const pages = commands.flatMap(({ name, options = [] }) => {
    const subcommands = options.filter(({ type }) => type === 1);
    if (subcommands.length === 0) return name;
    return subcommands.some((each) => each.name === 'help') ? `${name} help` : [];
  });
  for (const { language } of allCatalogues()) {
    const reader = discord.addMember(guild, { name: 'W'.repeat(32), locale: language, moderator: true });
    discord.setLocale(guild, language);
    for (const page of pages) {
      const { message } = await hall.run(reader, page);
      expect(message, `/${page} in ${language}`).toBeDefined();
      const leadsOn = ({ type, custom_id }) => type === 2 && /^cmd:(settings|privacy)/.test(custom_id);
      for (const { custom_id } of controlsOf(message).filter(leadsOn))
        await hall.press(reader, message, custom_id, { stale: true });
    }
  }
});

test('without Embed Links, no help page is cut short in any language', async () => {
  const hall = await openHall();
  const { discord, guild } = hall;
  discord.denyBot(hall.channel, ['EmbedLinks']);
  const pages = discord
    .commands()
    .filter(({ options = [] }) => options.some(({ name }) => name === 'help'))
    .map(({ name }) => `${name} help`);
  expect(pages).toContain('chutes help');
  for (const t of allCatalogues()) {
    const reader = discord.addMember(guild, { name: 'Reader', locale: t.language });
    for (const page of ['help', ...pages]) {
      const { message } = await hall.run(reader, page);
      expect(message.embeds).toEqual([]);
      expect(message.content, `/${page} in ${t.language}`).not.toContain(t.common.cutShort());
    }
  }
});
