// What a table's message looks like, whoever sits at it.
import emojiRegex from 'emoji-regex';
import { expect, test } from 'vitest';
import { changeSetting, hallWithGame, playStep, seatAndStart, tableIn } from '../games/chutes/in-discord.ts';
import { openHall } from '../support/hall.ts';
import { controlsOf, textOf } from '../support/messages.ts';

test('markdown, mentions and right-to-left text in names stay plain and ping nobody', async () => {
  const hall = await openHall();
  const nicks = ['**a** `b` ||c||', '@everyone', `<@${hall.bob.id}>`, 'שלום\u202e', '[x](http://a.b)'];
  const people = nicks.map((nick, nth) => hall.discord.addMember(hall.guild, { name: `guest${nth}`, nick }));
  await seatAndStart(hall, people);
  const refusal = await hall.press(people[1], hall.board(), 'Spin');
  for (const _ of people) await playStep(hall);

  const [, seats, log] = textOf(hall.board())
    .split('\n\n')
    .map((part) => part.split('\n').slice(1));
  expect(seats.map((line) => line.split(' · ')[0])).toEqual([
    '🦊 **\\*\\*a\\*\\* \\`b\\` \\|\\|c\\|\\|**',
    '🐢 **\\@everyone**',
    `🐷 **\\<\\@${hall.bob.id}\\>**`,
    '🐙 **\u2068שלום\u2069**',
    '🐝 **\\[x\\]\\(http\\:\\/\\/a\\.b\\)**',
  ]);
  expect(log).toHaveLength(5);
  expect(textOf(refusal.message)).toContain('\\*\\*a\\*\\*');
  expect([...hall.board().pinged, ...refusal.message.pinged]).toEqual([]);
});

test.each([
  ['a picture', []],
  ['a text board', ['AttachFiles']],
  ['no embed', ['EmbedLinks']],
])('six of the longest names fit every limit with %s, from lobby to finish', async (_, denied) => {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, denied);
  const people = Array.from({ length: 6 }, (_, nth) =>
    hall.discord.addMember(hall.guild, { name: `guest${nth}`, nick: `😀😀${'*'.repeat(27)}${nth}` }),
  );
  await seatAndStart(hall, people, { board: 'classic' });
  while (!tableIn(hall).end) {
    await playStep(hall);
    const shown = textOf(hall.board()) + JSON.stringify(controlsOf(hall.board()));
    expect(shown.match(emojiRegex()).length).toBeLessThan(100);
  }
  // The stand-in refuses a message past any of Discord's limits.
  expect(hall.discord.requests.filter(({ status }) => status >= 400)).toEqual([]);
  expect(textOf(hall.board())).toContain('Standings');
});

test('twenty moves leave exactly one attachment, which the embed points to', async () => {
  const hall = await hallWithGame({ board: 'classic', cpus: 2 });
  const frames = new Set();
  for (let move = 0; move < 20; move++) {
    await playStep(hall);
    const { files, embeds } = hall.board();
    expect(files.map(({ filename }) => `attachment://${filename}`)).toEqual([embeds[0].image.url]);
    frames.add(Buffer.from(files[0].bytes).toString('base64'));
  }
  expect(frames.size).toBe(20);
});

test('whose turn it is, where each piece stands and the spin are all told in words and shapes', async () => {
  const hall = await hallWithGame();
  await playStep(hall);
  const { spin, to } = tableIn(hall).log[0];
  expect(textOf(hall.board())).toMatch(new RegExp(`🦊 \\*\\*Ann.* on ${to}\n.*🐢 \\*\\*Bob\\*\\*, your spin`, 's'));
  expect(hall.board().files[0].description).toContain(
    `Fox is on ${to}. Turtle is at the start. The spinner shows ${spin}.`,
  );
  await changeSetting(hall, 'Use text boards');
  const { message } = await hall.run(hall.bob, 'chutes show');
  expect(message.files).toEqual([]);
  expect(textOf(message)).toContain(`\`[F]\` 🦊 on ${to}`);
});
