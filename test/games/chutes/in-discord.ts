// Playing a table through the hall, as people would.
import { expect } from 'vitest';
import { CPU_PAUSE_MS } from '../../../src/games/chutes/rules/turns.ts';
import { openHall } from '../../support/hall.ts';
import { isPrivate, textOf } from '../../support/messages.ts';

export const tableIn = (hall) => hall.state('chutes');
export const spinsIn = (hall) => tableIn(hall).seats.map((seat) => seat.spins);
export const statusIn = (hall) => hall.rows('SELECT status FROM sessions ORDER BY id DESC')[0].status;

/** The first person opens a lobby, the others join, and the first starts the game. */
export async function seatAndStart(hall, [host, ...guests], options = {}, where = hall.channel) {
  await hall.run(host, 'chutes start', options, where);
  for (const guest of guests) await hall.press(guest, hall.board(where), 'Join');
  await hall.press(host, hall.board(where), 'Start');
}

/** Ann and Bob at a table that has just started. */
export async function hallWithGame(options = {}, hallOptions = {}) {
  const hall = await openHall(hallOptions);
  await seatAndStart(hall, [hall.ann, hall.bob], options);
  return hall;
}

/** The next press that the game waits for: who makes it, and on which button. Nothing on a CPU's turn. */
export function nextPress(hall) {
  const { seats, seatOnTurn, hand } = tableIn(hall);
  const { player, square } = seats[seatOnTurn];
  if (player.id.startsWith('cpu:')) return undefined;
  if (!hand) return { userId: player.id, label: 'Spin' };
  return { userId: player.id, label: String(hand.isLifted ? square + hand.spin : square || 'Start') };
}

export async function playStep(hall, where = hall.channel) {
  const press = nextPress(hall);
  if (press) await hall.press(press.userId, hall.board(where), press.label);
  else await hall.pass(CPU_PAUSE_MS);
}

export async function playToEnd(hall, where = hall.channel) {
  while (!tableIn(hall).end) await playStep(hall, where);
}

export function expectPrivate({ message }, words) {
  expect(textOf(message)).toMatch(words);
  expect(isPrivate(message)).toBe(true);
}

/** The channel holds one board, and it shows every piece where the database has it. */
export function expectTrueBoard(hall, where = hall.channel) {
  const boards = hall.discord.messages(where).filter((message) => message.components.length > 0);
  expect(boards).toHaveLength(1);
  const lines = textOf(boards[0])
    .split(/\*\*(?:Chance to win|Practice|Standings)\*\*/)[1]
    .split('\n');
  for (const { player, square } of tableIn(hall).seats.filter((seat) => !seat.hasLeft)) {
    const line = lines.find((each) => each.includes(player.name || player.id.replace('cpu:', 'CPU ')));
    expect(line).toMatch(square === 0 ? /at the start/ : new RegExp(`on ${square}\\b`));
  }
  expect(textOf(boards[0])).toMatch(new RegExp(`Round ${tableIn(hall).round}$`, 'm'));
}

const MENU_OF = {
  'Games that are on': ['Games', 'cmd:settings:games'],
  'Allowed channels': ['Channels', 'cmd:settings:channels'],
  'Use text boards': ['Boards', 'Kind of board'],
  'No watch links': ['Boards', 'Links that show games outside Discord'],
  'Watch links show games and names': ['Boards', 'Links that show games outside Discord'],
  'Turn pings on': ['Turns', 'Turn pings'],
  'Turn timeout': ['Turns', 'Turn timeout'],
};

export async function changeSetting(hall, control, picks = [control]) {
  const { message } = await hall.run(hall.mod, 'settings');
  const [topic, menu] = MENU_OF[control];
  await hall.press(hall.mod, message, topic);
  await hall.select(hall.mod, message, menu, picks);
}
