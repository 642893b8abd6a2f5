import { decide } from '../../../src/games/dungeon/rules/bot.ts';
import { goldNeeded, phaseOf } from '../../../src/games/dungeon/rules/queries.ts';
import { knowledgeOf } from '../../../src/games/dungeon/rules/sight.ts';
import { EMPTY_MEMORY, type Raid, type Raider } from '../../../src/games/dungeon/rules/state.ts';
import { ARROWS } from '../../../src/games/dungeon/view/pad.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { seated, seatOf } from '../../../src/games/table/seats.ts';

export function raidIn(hall, where = hall.channel): Raid {
  const [row] = hall.rows(
    "SELECT state FROM sessions WHERE game = 'dungeon' AND channel_id = ? ORDER BY id DESC",
    where.id,
  );
  return JSON.parse(row.state);
}

export const raiderIn = (hall, user, where = hall.channel) => seatOf(raidIn(hall, where), user.id) as Raider;

/** Starts a raid of Ann's, and gives its board. */
export async function beginRaid(hall, options = {}, { guests = [], where = hall.channel } = {}) {
  const { message } = await hall.run(hall.ann, 'dungeon start', options, where);
  for (const guest of guests) await hall.press(guest, message, 'Join');
  await hall.press(hall.ann, message, 'Start');
  return hall.discord.message(message);
}

export function crowd(hall, count: number, nameOf = (number: number) => `Guest ${number}`) {
  return Array.from({ length: count }, (_, index) => hall.discord.addMember(hall.guild, { name: nameOf(index + 1) }));
}

/** The button that a good player would press now. */
export function bestPress(hall, user, where = hall.channel): string {
  const raid = raidIn(hall, where);
  const raider = seatOf(raid, user.id) as Raider;
  if (raid.options.classic && raid.tiles[raider.at] === 'G' && goldNeeded(raid, raider) > 0) return 'Pick up';
  const { direction } = decide(knowledgeOf(raid, raider), 'hard', EMPTY_MEMORY, seededRandom(raider.trail.length));
  return ARROWS[direction ?? 'N'];
}

/** Everyone plays well, two or three presses a second, until the raid is over or `isDone` says so. */
export async function playOn(hall, users, message, { where = hall.channel, isDone = () => false } = {}) {
  while (phaseOf(raidIn(hall, where)) === 'raid') {
    for (const user of users) {
      if (isDone()) return;
      const isInside = phaseOf(raidIn(hall, where)) === 'raid' && raiderIn(hall, user, where).escapedAt === undefined;
      // A second queued run would be played from somewhere else.
      if (isInside && raiderIn(hall, user, where).queued.length === 0)
        await hall.press(user, message, bestPress(hall, user, where));
    }
    await hall.pass(400);
  }
  // A finish that no press on the board brought about reaches it a moment later.
  await hall.pass(3000, 1000);
}

/** Plays Ann up to her winning step, and gives the button for it. */
export async function playToBrink(hall, message, where = hall.channel): Promise<string> {
  const isDone = () => {
    const raid = raidIn(hall, where);
    const { at, gold } = raiderIn(hall, hall.ann, where);
    return gold >= raid.target && [1, -1, raid.width, -raid.width].some((step) => raid.tiles[at + step] === 'E');
  };
  await playOn(hall, [hall.ann], message, { where, isDone });
  return bestPress(hall, hall.ann, where);
}

export const botSteps = (raid: Raid) => seated(raid).reduce((sum, each) => sum + (each.bot ? each.trail.length : 0), 0);

/** Whether a message shows everyone where the saved raid has them. The picture's alt text says where that is. */
export function showsNewest(hall, message): boolean {
  const raid = raidIn(hall, { id: message.channelId });
  const spots = [...hall.discord.message(message).files[0].description.matchAll(/column (\d+), row (\d+)/g)];
  return (
    spots.map(([, x, y]) => (y - 1) * raid.width + (x - 1)).join() ===
    seated(raid)
      .map(({ at }) => at)
      .join()
  );
}
