// A night for a hundred: its queue, heats, teams and standings.
import { expect, test } from 'vitest';
import { viewPayload } from '../../src/discord/messages/payload.ts';
import { sourceFor } from '../../src/discord/messages/view-source.ts';
import { hasFinisher } from '../../src/games/night/rules/hosting.ts';
import { scoresOf, standingsOf } from '../../src/games/night/rules/scores.ts';
import { teamStandingsOf } from '../../src/games/night/rules/teams.ts';
import { heatLines, lowerPlaces } from '../../src/games/night/view/words.ts';
import { wordsFor } from '../../src/language/catalogues.ts';
import { openNightHall } from '../games/night/in-discord.ts';
import { openRealNight } from '../games/night/real-games.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';

const said = ({ message }) => textOf(message);
const heatsIn = (hall, round) =>
  hall
    .rows('SELECT state FROM sessions WHERE round_number = ? ORDER BY heat', round)
    .map(({ state }) => JSON.parse(state).seats.map(({ player }) => player.id));

async function runOutOfTime(hall, heat) {
  const update = "UPDATE sessions SET state = json_set(state, '$.endsAt', 0), due_at = 0 WHERE heat = ?";
  hall.bot.hall.store.db.prepare(update).run(heat);
  await hall.pass(2000, 1000);
}

test('a hundred raid in four heats on private pads, and whoever sits out gives their seat to the queue', async () => {
  const hall = await openRealNight('dungeon');
  const people = hall.addPeople(102);
  const [host, second] = people;
  await hall.run(host, 'night start', { rounds: 2 });
  const answers = [];
  for (const guest of people.slice(1)) answers.push(await hall.press(guest, hall.nightBoard(), 'Join'));
  expect([said(answers[98]), said(answers[100])]).toEqual([
    '✅ You are in.',
    expect.stringContaining('number 2 in the queue'),
  ]);
  await hall.pass(2000);
  expect(textOf(hall.nightBoard())).toMatch(/100 of 100.*\nGuest 1 presses \*\*Start/s);
  await hall.press(host, hall.nightBoard(), 'Start');
  await hall.pass(18_000, 2000);
  expect(heatsIn(hall, 1).map(({ length }) => length)).toEqual([25, 25, 25, 25]);
  expect(said(await hall.press(hall.mod, hall.nightBoard(), 'Play'))).toContain(
    'Every seat is taken. Press Join to wait',
  );
  expect(hall.discord.messages(hall.channel).map(labelsOf)).toEqual([['Join', 'Play', 'Leave', 'Host']]);
  expect(textOf(hall.nightBoard())).toMatch(/Heat 4: under way\n⏳ Waiting for a seat: 2.*open your own pad/s);
  expect(said(await hall.press(people[101], hall.nightBoard(), 'Play'))).toContain('number 2 in the queue');
  expect(said(await hall.press(people[101], hall.nightBoard(), 'Leave'))).toContain('your place in the queue?');

  const players = people.slice(0, 99);
  const pads = new Map();
  for (const player of players) pads.set(player, (await hall.press(player, hall.nightBoard(), 'Play')).message);
  const heat = 1 + heatsIn(hall, 1).findIndex((ids) => ids.includes(second.id));
  expect([isPrivate(pads.get(second)), textOf(pads.get(second))]).toEqual([
    true,
    expect.stringContaining(`Round 1 · Heat ${heat}`),
  ]);
  for (const command of ['dungeon look', 'dungeon show', 'dungeon start', 'night show']) {
    const { message } = await hall.run(second, command);
    expect([isPrivate(message), textOf(message)]).toEqual([
      true,
      expect.stringMatching(new RegExp(`Heat ${heat}.*You are \\S+ \\*\\*Guest 2\\*`, 's')),
    ]);
    pads.set(second, message);
  }
  for (const arrow of ['⬆️', '➡️', '⬇️', '⬅️']) {
    const outcomes = await Promise.all(players.map((player) => hall.discord.press(player, pads.get(player), arrow)));
    for (const [index, { message }] of outcomes.entries()) pads.set(players[index], message);
    await hall.pass(30_000, 5000);
    if (arrow === '➡️') await hall.stop().then(hall.start);
  }
  expect(textOf(hall.nightBoard())).toMatch(/Heat 1: \*\*Guest \d+\*\* leads, \d+\/20/);
  await hall.pass(30_000, 5000);
  const ended = await hall.press(second, pads.get(second), '⬆️', { stale: true });
  expect(said(ended)).toMatch(
    /Time ran out\. .* win.*You came \*\*#\d+\*\* of 2[45]\.\n🎉 Tonight you are \*\*#\d+\*\* of 99/s,
  );
  expect(labelsOf(ended.message)).toEqual(['Look']);
  const badgesOf = (player) => hall.bot.hall.store.players.badges(hall.guild.id, player.id);
  const decorated = players.findLast((player) => badgesOf(player).beatPerson);
  const ownEnd = said(await hall.press(decorated, pads.get(decorated), '⬆️', { stale: true }));
  expect(ownEnd).toMatch(new RegExp(`\n.*(🥊.*${decorated.name}\\b|${decorated.name} .*🥊)`));

  await hall.pass(10_000, 2000);
  expect(hall.discord.messages(hall.channel, second).at(-1)).toEqual(hall.nightBoard());
  expect(textOf(hall.nightBoard())).toMatch(
    /99 players.*Ready to play: Guest 101\n💤 .*Guest 100\n⏳ Waiting for a seat: 1/s,
  );
  expect(said(await hall.press(people[99], hall.nightBoard(), 'Join'))).toContain('number 2 in the queue');

  let { message: scores } = await hall.press(hall.mod, hall.nightBoard(), 'Scores');
  const named = [];
  for (let page = 1; page <= 7; page++) {
    expect(textOf(scores)).toContain(`Page ${page} of 7`);
    named.push(...textOf(scores).match(/Guest \d+/g));
    if (page < 7) ({ message: scores } = await hall.press(hall.mod, scores, '▼ Lower'));
  }
  expect(new Set(named).size).toBe(99);
  expect(said(await hall.press(people[50], hall.nightBoard(), 'Scores'))).toMatch(/Guest 51\*\* · \d+ 👈.*of 99/s);
  await hall.pass(20_000, 5000);
  const mates = (round) =>
    heatsIn(hall, round)
      .find((ids) => ids.includes(second.id))
      .sort();
  expect(mates(2)).not.toEqual(mates(1));
});

test.each([
  ['without a restart', false],
  ['across a restart', true],
])('the pads of a heat that ends early get the scores when the last heat ends, %s', async (_, restarts) => {
  const hall = await openRealNight('dungeon');
  const people = hall.addPeople(26);
  await hall.open(people, 2);
  const [early, late] = heatsIn(hall, 1).map((ids) => people.filter(({ id }) => ids.includes(id)));
  const [stayer, dropout] = early;
  const padOf = (player) => hall.discord.messages(hall.channel, player).findLast(isPrivate);
  for (const player of [stayer, dropout, late[0]]) {
    await hall.press(player, hall.nightBoard(), 'Play');
    for (const arrow of ['⬆️', '➡️', '⬇️', '⬅️']) await hall.press(player, padOf(player), arrow);
  }
  await hall.pass(4000, 1000);
  hall.bot.hall.referee.dismiss(hall.state('night').rounds[0].sessionIds[0], dropout.id);

  await runOutOfTime(hall, 1);
  expect(textOf(padOf(stayer))).toMatch(/The scores come when every heat is over/);
  expect(textOf(padOf(stayer))).not.toContain('sit out');
  expect(textOf(padOf(dropout))).toContain('You then sit out the rest of the night, unless you press **Join**');

  if (restarts) await hall.stop().then(hall.start);
  await runOutOfTime(hall, 2);
  expect(textOf(padOf(stayer))).toMatch(/Tonight you are \*\*#\d\*\* of 2/);
  expect(textOf(padOf(dropout))).toContain('You are not in the next round');

  for (const player of people) await hall.press(player, hall.nightBoard(), 'Join');
  await hall.pass(36_000, 4000);
  expect(heatsIn(hall, 2)).toHaveLength(2);
  const oldPad = said(await hall.press(stayer, padOf(stayer), 'Look'));
  expect([oldPad.includes('Tonight you are'), oldPad.includes('The scores come')]).toEqual([true, false]);
});

test("a finished heat's pad that is too long for a plain message keeps its standings and loses its map", async () => {
  const hall = await openRealNight('dungeon');
  const people = hall.addPeople(26);
  await hall.open(people, 1);
  await runOutOfTime(hall, 1);
  const { referee } = hall.bot.hall;
  const session = referee.get(hall.state('night').rounds[0].sessionIds[0]);
  const source = sourceFor(referee, { user: session.state.seats[0].player }, { session, panel: 'look' });
  const standings = 'Name 0 gold\n'.repeat(135);
  const view = { ...source.view(false), text: standings, sections: [] };
  const { content } = viewPayload(view, source.origin, 'bare', wordsFor({})).body;
  expect([content.includes(standings), content.includes('```')]).toEqual([true, false]);
});

test("a crowd's standings say how many share the place of the last leader who is listed", async () => {
  const hall = await openRealNight('dungeon');
  await hall.open(hall.addPeople(26), 2);
  const night = hall.state('night');
  for (const seat of night.seats) seat.moves = 1;
  night.rounds[0].scores = night.seats.map(({ player }, index) => ({
    playerId: player.id,
    place: 1,
    points: index < 7 ? 9 : 1,
  }));
  const below = (shown) => lowerPlaces(wordsFor({}), night, standingsOf(night), shown);
  expect([below(5), below(7)]).toEqual([
    expect.stringMatching(/^-# And 2 more in that place\.\n-# 26 players/),
    expect.stringMatching(/^-# 26 players/),
  ]);
});

test.each([
  ['race', 'Open my board'],
  ['chutes', 'Long 4–6'],
])(
  'a round of %s for 30 has a short board, a place on each pad, and all places a press away',
  async (gameId, label) => {
    const hall = await openRealNight(gameId);
    const people = hall.addPeople(30);
    await hall.open(people, 1);
    const pads = [];
    for (const player of people) pads.push((await hall.press(player, hall.roundBoard(), label)).message);
    if (gameId === 'race') await hall.run(people[7], 'gold guess', { x: 0, y: 0, z: 0 });
    await hall.pass(4000, 2000);
    expect(pads.every(isPrivate)).toBe(true);
    expect(textOf(hall.discord.messages(hall.channel, people[7]).findLast(isPrivate))).toMatch(
      /You are \*\*#\d+\*\* of 30/,
    );
    expect(textOf(hall.roundBoard()).match(/Guest/g)).toHaveLength(3);
    expect(said(await hall.press(people[7], hall.roundBoard(), 'Places'))).toMatch(/Guest 8\*\*.* 👈.*Page \d of 2/s);
    const boardId = hall.roundBoard().id;
    expect(said(await hall.press(people[7], hall.nightBoard(), 'Play'))).toMatch(/You are \*\*#\d+\*\* of 30/);
    expect(said(await hall.press(hall.bob, hall.nightBoard(), 'Play'))).toContain("the night's last round");
    expect(hall.roundBoard().id).toBe(boardId);
  },
);

test('a race queues past a hundred, and a seat that comes free in the lobby goes to the queue', async () => {
  const hall = await openRealNight();
  const people = hall.addPeople(101);
  const { message } = await hall.run(people[0], 'gold race');
  await Promise.all(people.slice(1, 100).map((guest) => hall.discord.press(guest, message, 'Join')));
  await hall.press(hall.ann, message, 'Join');
  expect(said(await hall.press(people[100], message, 'Join'))).toContain('number 2 in the queue');
  expect(said(await hall.run(hall.ann, 'gold quit'))).toContain('left the queue');
  expect(said(await hall.press(people[100], message, 'Join'))).toContain('number 1 in the queue');
  await hall.press(people[5], message, 'Leave');
  expect(hall.state('race').seats.map(({ player }) => player.id)).toContain(people[100].id);
  expect(textOf(hall.discord.message(message))).toMatch(/100 of 100\):\n\*\*Guest 101\*\* .* and 92 more/);
});

test('equal players expect the same points in a heat of any size', () => {
  for (const sizes of [
    [13, 13],
    [25, 25, 25, 25],
    [20, 19, 19, 19],
    [25, 2, 7, 1],
  ]) {
    const orders = sizes.map((size, heat) => Array.from({ length: size }, (_, place) => [`${heat} ${place}`]));
    const scores = scoresOf(orders, orders.flat(2));
    for (const [heat, size] of sizes.entries()) {
      const own = scores.filter(({ playerId }) => playerId.startsWith(`${heat} `)).map(({ points }) => points);
      const mean = own.reduce((sum, points) => sum + points) / size;
      // Only the middle place of an odd heat can be rounded with no twin to cancel it.
      expect(Math.abs(mean - (scores.length + 1) / 2)).toBeLessThanOrEqual(0.5 / size + 1e-9);
      if (size > 1) expect([own[0], own.at(-1)]).toEqual([scores.length, 1]);
    }
  }
});

test("teams split the strongest players, latecomers keep them even, and a team's size does not change its score", async () => {
  const hall = await openNightHall();
  const { ann, bob, cat, mod } = hall;
  const [dan, eve] = ['Dan', 'Eve'].map((name) => hall.discord.addMember(hall.guild, { name }));
  await hall.open([ann, bob, cat, mod], 1);
  await hall.playRound(ann, bob, cat, mod);

  await hall.open([ann, bob, cat, mod], 2, 2);
  expect(hall.state('night').teams).toEqual([
    [ann.id, mod.id],
    [bob.id, cat.id],
  ]);
  expect(textOf(hall.nightBoard())).toContain('**🌞 Suns** · Ann, Mod\n**🌙 Moons** · Bob, Cat');
  await hall.press(dan, hall.nightBoard(), 'Join');
  await hall.playRound(ann, bob, dan, cat, mod);
  expect(
    teamStandingsOf(hall.state('night')).map(({ memberIds, points, place }) => [memberIds.length, points, place]),
  ).toEqual([
    [3, 3, 1],
    [2, 3, 1],
  ]);
  await hall.press(eve, hall.nightBoard(), 'Join');
  expect(said(await hall.press(eve, hall.nightBoard(), 'Scores'))).toContain('Your team: **🌙 Moons**');
  await hall.playRound(bob, cat, eve, ann, mod, dan);
  expect(textOf(hall.nightBoard())).toMatch(
    /`#1` \*\*🌙 Moons\*\* · 8\.0\n`#2` \*\*🌞 Suns\*\* · 5\.0.*Moons win the night!\nBest players:\n🥇 \*\*🌙\sBob\*\* · 10 points/s,
  );
});

test('best players who tie keep their team signs, and the alt text has the teams’ points', async () => {
  const hall = await openNightHall();
  const { ann, bob } = hall;
  await hall.open([ann, bob], 2, 2);
  await hall.playRound(ann, bob);
  await hall.playRound(bob, ann);
  expect(textOf(hall.nightBoard())).toMatch(/🥇 \*\*(🌞|🌙)\sAnn, (🌞|🌙)\sBob\*\*/);
  expect(JSON.stringify(hall.nightBoard())).toContain("each team's points (🌞 3.0, 🌙 3.0).");
});

test('dropping out of a round from last place leaves the teams as level as finishing it would', async () => {
  const hall = await openNightHall();
  const people = [hall.ann, hall.bob, hall.cat, hall.mod];
  await hall.open(people, 2, 2);
  const [suns, moons] = hall.state('night').teams.map((ids) => people.filter(({ id }) => ids.includes(id)));
  await hall.toRound();
  await hall.press(suns[1], hall.publicMessages().at(-1), 'Tap');
  hall.bot.hall.referee.dismiss(hall.state('night').rounds[0].sessionIds[0], suns[1].id);
  await hall.playRound(suns[0], ...moons);
  await hall.run(suns[1], 'night leave');
  expect(teamStandingsOf(hall.state('night')).map(({ points, place }) => [points, place])).toEqual([
    [1.5, 1],
    [1.5, 1],
  ]);
});

test('teams whose averages add up to the same total share a place', () => {
  const pointsByRound = {
    sun: [
      [6, 4, 3, 2],
      [7, 5, 4],
      [4, 3, 1],
    ],
    moon: [
      [8, 7, 5, 1],
      [6, 3, 2, 1],
      [5, 2],
    ],
  };
  const names = Object.keys(pointsByRound);
  const scoresIn = (round) =>
    names.flatMap((name) => pointsByRound[name][round].map((points, member) => ({ playerId: name + member, points })));
  const night = {
    teams: names.map((name) => [0, 1, 2, 3].map((member) => name + member)),
    dismissedIds: [],
    rounds: [0, 1, 2].map((round) => ({ scores: scoresIn(round) })),
  };
  expect(teamStandingsOf(night).map(({ points }) => points)).toEqual([11.8, 11.8]);
});

test('the line-up leaves out a team whose members all sit out', async () => {
  const hall = await openNightHall();
  await hall.open([hall.ann, hall.bob], 3, 2);
  await hall.playRound();
  await hall.press(hall.ann, hall.nightBoard(), 'Join');
  await hall.pass(2000);
  expect(textOf(hall.nightBoard()).match(/Suns|Moons/g)).toHaveLength(1);
});

test('whoever presses Join during a round that they do not finish plays the next one', async () => {
  const hall = await openNightHall();
  const { ann, bob, cat, mod } = hall;
  await hall.open([ann, bob, cat, mod]);
  await hall.toRound();
  await hall.run(cat, 'night leave');
  expect(textOf((await hall.press(bob, hall.nightBoard(), 'Join')).message)).toContain('You are in.');
  await hall.press(cat, hall.nightBoard(), 'Join');
  await hall.playRound(ann);
  await hall.toRound();
  expect(hall.state('night').stage.playerIds).toEqual([ann.id, bob.id, cat.id]);
});

test('a heat that everyone has dropped out of has no finisher, so its round can be skipped', () => {
  const night = { stage: { is: 'round' }, rounds: [{ sessionIds: [1] }] };
  const withOrder = (order) => hasFinisher(night, { rounds: { heats: () => [{ isOver: true, order }] } });
  expect([withOrder([]), withOrder([['1']])]).toEqual([false, true]);
});

test('a heat whose lead is shared says so, once anyone has scored', () => {
  const heats = [0, 7].map((has) => ({ isOver: false, lead: { has, needs: 20 } }));
  expect(heatLines(wordsFor({ language: 'en-GB' }), { seats: [], stage: { is: 'round', heats } })).toEqual([
    'Heat 1: under way',
    'Heat 2: a tie, 7/20',
  ]);
});
