import { night } from '../../../src/games/night/game.ts';
import { APPLAUSE_MS } from '../../../src/games/night/rules/rounds.ts';
import { openHall } from '../../support/hall.ts';
import { textOf } from '../../support/messages.ts';
import { TAP_ROUND_MS, taps } from './taps.ts';

export const STEP_MS = 2000;

/** A hall whose crowd games are `one`, `two` and `three`. */
export async function openNightHall(options = {}) {
  const hall = await openHall({ games: [...['one', 'two', 'three'].map((id) => taps(id)), night], ...options });
  const publicMessages = () => hall.discord.messages(hall.channel).filter(({ privateTo }) => !privateTo);
  const nightBoard = () => publicMessages().findLast((message) => textOf(message).includes('Game night'));
  const stage = () => hall.state('night').stage.is;

  return Object.assign(hall, {
    publicMessages,
    nightBoard,
    stage,
    rounds: () => hall.rows('SELECT game, round_number round, status FROM sessions WHERE round_of ORDER BY id'),
    async open([host, ...guests], rounds, teams) {
      await hall.run(host, 'night start', { rounds, teams });
      for (const guest of guests) await hall.press(guest, nightBoard(), 'Join');
      await hall.press(host, nightBoard(), 'Start');
    },
    async toRound() {
      for (let step = 0; step < 30 && stage() !== 'round'; step++) await hall.pass(STEP_MS);
      await hall.pass(2 * STEP_MS, STEP_MS);
    },
    /** Plays a round in which these people finish in this order, up to the next countdown. */
    async playRound(...order) {
      await hall.toRound();
      for (const person of order) await hall.press(person, publicMessages().at(-1), 'Tap');
      if (stage() === 'round') await hall.pass(TAP_ROUND_MS);
      await hall.pass(APPLAUSE_MS + STEP_MS, STEP_MS);
    },
  });
}
