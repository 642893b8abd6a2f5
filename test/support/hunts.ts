// Playing hunts through the hall.

export const guess = (hall, user, [x, y, z], where) => hall.run(user, 'gold guess', { x, y, z }, where);

/** The nth of many different rooms that are not the gold's. */
export function miss({ gold, difficulty }, nth) {
  const size = { easy: 10, medium: 30, classic: 100 }[difficulty];
  return [(gold[0] + 1) % size, nth % size, Math.floor(nth / size)];
}

export async function guessByForm(hall, user, message, [x, y, z]) {
  const { modal } = await hall.press(user, message, 'Guess');
  return hall.submit(user, modal, { x: String(x), y: String(y), z: String(z) });
}

/** Starts a hunt and finds the gold at the given try, or with `Infinity` never. Gives the last answer's message. */
export async function playHunt(hall, user, { findAt = 1, command = 'gold start', options, where } = {}) {
  await hall.run(user, command, options, where);
  const hunt = hall.state(command === 'gold daily' ? 'daily' : 'gold');
  let outcome;
  for (let nth = 1; nth <= Math.min(findAt, hunt.tries); nth++) {
    outcome = await guess(hall, user, nth === findAt ? hunt.gold : miss(hunt, nth), where);
  }
  return outcome.message;
}

/** Starts a race of two. Gives its shared board and its state. */
export async function startRace(hall, host, rival, options?) {
  const { message: board } = await hall.run(host, 'gold race', options);
  await hall.press(rival, board, 'Join');
  await hall.press(host, board, 'Start');
  return { board, race: hall.state('race') };
}
