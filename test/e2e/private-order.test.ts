// Which private message is left, where it stands and what it shows, when requests cross on their way to Discord.
import { describe, expect, test, vi } from 'vitest';
import { PAD_BURYING_LINES } from '../../src/discord/boards/chat.ts';
import { seatAndStart } from '../games/chutes/in-discord.ts';
import { openRealNight } from '../games/night/real-games.ts';
import { heard, sayLines } from '../support/chat.ts';
import { beginDuel, huntInDuel } from '../support/duels.ts';
import { openHall } from '../support/hall.ts';
import { guess, guessByForm, miss, startRace } from '../support/hunts.ts';
import { isPrivate, offersOf, textOf } from '../support/messages.ts';

const [SHORT, LONG] = ['Short 1–3', 'Long 4–6'];
const STALE = { stale: true };

const boardsFor = (hall, user) => hall.discord.messages(hall.channel, user).filter(({ embeds }) => embeds.length > 0);
const privateIdsFor = (hall, user) =>
  boardsFor(hall, user).flatMap((message) => (isPrivate(message) ? message.id : []));
const isNewPrivateBoard = ({ body }) => body?.type === 4 && isPrivate(body.data) && body.data.embeds?.length > 0;

/** Lets through Ann's new private board, which was held back, and holds that it is her only one. Gives that message. */
async function expectOnlyBoardLeft(hall, held, posting) {
  await heard(hall);
  held.release();
  const { message } = await posting;
  await hall.bot.settle();
  expect(privateIdsFor(hall, hall.ann)).toEqual([message.id]);
  return message;
}

describe("a duel's result stays below the finisher's own board", () => {
  async function lastHunter(guesses = 0) {
    const hall = await openHall({ standIn: { rateLimits: false } });
    hall.bot.hall.store.servers.changeSettings(hall.guild.id, { pictures: false });
    const board = await beginDuel(hall, hall.ann, hall.bob);
    await huntInDuel(hall, hall.bob, board, 9);
    const own = await huntInDuel(hall, hall.ann, board, Infinity, guesses);
    async function expectResultLast() {
      await hall.bot.settle();
      expect(boardsFor(hall, hall.ann).map((message) => [message.id, textOf(message)])).toEqual(
        [own, hall.board()].map(({ id }) => [id, expect.stringContaining('wins the duel')]),
      );
    }
    return { hall, own, duel: hall.state('duel'), expectResultLast };
  }

  test('which the last guess draws once, as its answer', async () => {
    const { hall, own, duel, expectResultLast } = await lastHunter();
    const drawnIds = [];
    hall.discord.onMessage(({ message }) => message.privateTo === hall.ann.id && drawnIds.push(message.id));
    await guessByForm(hall, hall.ann, own, duel.gold);
    await expectResultLast();
    expect(drawnIds).toEqual([own.id]);
  });

  test.for([0, PAD_BURYING_LINES])(
    'if the last guess waits for the one before, after %i lines of chat',
    async (lines) => {
      const { hall, own, duel, expectResultLast } = await lastHunter();
      const { ann, discord } = hall;
      const slow = discord.fault({ on: ({ body }) => body?.type === 7, when: 'after', hold: true });
      await guessByForm(discord, ann, own, miss(duel, 1));
      await sayLines(hall, lines);
      await guessByForm(discord, ann, own, duel.gold);
      await vi.waitFor(() => expect(textOf(hall.board())).toContain('wins the duel'), 15_000);
      await heard(hall);
      slow.release();
      await expectResultLast();
    },
  );

  test.for([0, PAD_BURYING_LINES])('if the last offer is tapped twice, after %i lines of chat', async (lines) => {
    const { hall, own, expectResultLast } = await lastHunter(19);
    await sayLines(hall, lines);
    for (let tap = 0; tap < 2; tap++) {
      await hall.press(hall.ann, own, offersOf(own)[0], STALE);
      await heard(hall);
    }
    await expectResultLast();
  });
});

test("an arrow that arrives just after a round in heats does not put the pad below the night's standings", async () => {
  const hall = await openRealNight('dungeon');
  const people = hall.addPeople(26);
  await hall.open(people, 2);
  const { message: pad } = await hall.press(people[0], hall.nightBoard(), 'Play');
  await hall.press(hall.mod, (await hall.run(hall.mod, 'night skip')).message, 'Yes');
  await hall.pass(2000);
  await heard(hall);
  await hall.press(people[0], pad, '⬆️', STALE);
  const lastTwo = boardsFor(hall, people[0]).slice(-2);
  expect(lastTwo.map(({ id }) => id)).toEqual([pad.id, hall.nightBoard().id]);
});

test('the answer to the typed guess that ends a race replaces the old board, even if that is redrawn sooner', async () => {
  const hall = await openHall();
  const { ann, bob, discord } = hall;
  const { board, race } = await startRace(hall, ann, bob);
  await guess(hall, bob, race.gold);
  const { message: old } = await hall.press(ann, board, 'Open my board');
  const slow = discord.fault({ on: isNewPrivateBoard, hold: true });
  const [x, y, z] = race.gold;
  const typed = discord.run(ann, hall.channel, 'gold guess', { x, y, z });
  await vi.waitFor(() => expect(textOf(discord.message(old))).toContain('gold was at'), 15_000);
  await expectOnlyBoardLeft(hall, slow, typed);
});

describe("a party's panel", () => {
  async function openParty() {
    const hall = await openHall();
    await seatAndStart(hall, [hall.ann, hall.bob], { party: true });
    return { hall, panel: (await hall.run(hall.ann, 'chutes spin')).message };
  }

  test('follows the rounds that its player chooses on the shared board', async () => {
    const { hall, panel } = await openParty();
    for (const round of [2, 3]) {
      for (const player of [hall.ann, hall.bob]) await hall.press(player, hall.board(), LONG);
      await hall.pass(2000);
      expect(textOf(hall.discord.message(panel))).toContain(`Spin ${round}`);
    }
  });

  test('rests while its player is away, and follows again once they are back by the shared board', async () => {
    const { hall, panel } = await openParty();
    const shown = () => textOf(hall.discord.message(panel));
    async function playRound(...players) {
      const { round } = hall.state('chutes');
      for (const player of players) await hall.press(player, hall.board(), SHORT);
      while (hall.state('chutes').round === round) await hall.pass(2000);
      await hall.pass(2000);
    }
    for (let missed = 0; missed < 3; missed++) await playRound(hall.bob);
    const whileAway = shown();
    await playRound(hall.bob);
    expect(shown()).toBe(whileAway);
    await playRound(hall.ann, hall.bob);
    expect(shown()).toContain('Spin 6');
  });

  test('that is opened as a round ends replaces the old one, and goes on to the next round', async () => {
    const { hall, panel } = await openParty();
    const { ann, bob, discord } = hall;
    await hall.press(ann, panel, LONG);
    const slow = discord.fault({ on: isNewPrivateBoard, hold: true });
    const opened = discord.press(ann, hall.board(), 'My piece');
    await slow.struck;
    await discord.press(bob, hall.board(), LONG);
    await vi.waitFor(() => expect(textOf(discord.message(panel))).toContain('Spin 2'), 15_000);
    const message = await expectOnlyBoardLeft(hall, slow, opened);
    expect(textOf(discord.message(message))).toContain('Spin 2');
  });
});

test('a slow frame for a tap on a board that has just moved does not overwrite the frame for a later tap', async () => {
  const hall = await openHall();
  const { ann, discord } = hall;
  const { message: old } = await hall.run(ann, 'gold daily');
  await sayLines(hall, PAD_BURYING_LINES);
  const { message: moved } = await hall.press(ann, old, offersOf(old)[0]);
  const slow = discord.fault({ on: 'tokenEdit', hold: true });
  await discord.press(ann, old, offersOf(old)[0], STALE);
  await slow.struck;
  await discord.press(ann, moved, offersOf(moved)[0]);
  slow.release();
  await hall.bot.settle();
  expect(textOf(discord.message(moved))).toContain('18 tries');
});

test('a guess on a board that a command replaces meanwhile is shown on the new board', async () => {
  const hall = await openHall();
  const { ann, discord } = hall;
  const { message: old } = await hall.run(ann, 'gold daily');
  const slowFrame = discord.fault({ on: ({ body }) => body?.type === 7, when: 'after', hold: true });
  await discord.press(ann, old, offersOf(old)[0]);
  const slowPost = discord.fault({ on: isNewPrivateBoard, hold: true });
  const opened = discord.run(ann, hall.channel, 'gold daily');
  await slowPost.struck;
  await discord.press(ann, old, offersOf(discord.message(old))[0]);
  slowPost.release();
  await opened;
  await vi.waitFor(() => expect(privateIdsFor(hall, ann)).not.toContain(old.id), 15_000);
  slowFrame.release();
  await hall.bot.settle();
  expect(boardsFor(hall, ann).map(textOf)).toEqual([expect.stringContaining('18 tries')]);
});
