// Playing duels through the hall.
import { guessByForm, miss } from './hunts.ts';

export const challenge = async (hall, user, opponent, game?, where?) =>
  (await hall.run(user, 'duel', { opponent, game }, where)).message;

/** Gives the duel's shared board. */
export async function beginDuel(hall, user, opponent, game?, where?) {
  const message = await challenge(hall, user, opponent, game, where);
  await hall.press(opponent, message, 'Accept');
  return hall.discord.message(message);
}

/** Finds the gold at the given try, unless it stops sooner. Gives the hunter's own board. */
export async function huntInDuel(hall, user, board, findAt, stopAt = findAt) {
  const duel = hall.state('duel');
  await hall.press(user, board, 'Open my board');
  const own = hall.discord.messages(board.channelId, user).findLast(({ privateTo }) => privateTo);
  for (let nth = 1; nth <= stopAt; nth++)
    await guessByForm(hall, user, own, nth === findAt ? duel.gold : miss(duel, nth));
  return hall.discord.message(own);
}
