import { games } from '../../../src/games/list.ts';
import { openHall } from '../../support/hall.ts';
import { textOf } from '../../support/messages.ts';

export const CROWD_GAMES = ['race', 'chutes', 'dungeon'];

/** The ids to switch off, so that a game which someone adds is not drawn in other games' tests. */
export const crowdGamesBut = (ids, among = games) =>
  among.filter(({ id, crowd }) => crowd && !ids.includes(id)).map(({ id }) => id);

/** A hall with text boards, whose night plays only `gameId` if that is given. */
export async function openRealNight(gameId, options = {}) {
  const hall = await openHall({ standIn: { rateLimits: false }, ...options });
  const gamesOff = crowdGamesBut(gameId ? [gameId] : CROWD_GAMES, options.games);
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { pictures: false, gamesOff });
  const newest = (pattern, where = hall.channel) =>
    hall.discord.messages(where).findLast((message) => !message.privateTo && pattern.test(textOf(message)));

  return Object.assign(hall, {
    nightBoard: (where) => newest(/^🎉 Game night/, where),
    roundBoard: (where) => newest(/^Round \d/, where),
    addPeople: (count) =>
      Array.from({ length: count }, (_, index) => hall.discord.addMember(hall.guild, { name: `Guest ${index + 1}` })),
    /** Up to the first round's board. */
    async open([host, ...guests], rounds, where = hall.channel) {
      await hall.run(host, 'night start', { rounds }, where);
      for (const guest of guests) await hall.press(guest, hall.nightBoard(where), 'Join');
      await hall.press(host, hall.nightBoard(where), 'Start');
      await hall.pass(12_000);
      await hall.pass(4000, 2000);
    },
  });
}
