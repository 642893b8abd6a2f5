// Programs in a Discord raid that has runs and a monster.
import { expect, onTestFinished, test } from 'vitest';
import { isProgram } from '../../src/games/dungeon/rules/queries.ts';
import { seededRandom } from '../../src/games/random.ts';
import { playAsBot } from '../../src/protocol/client/bot.ts';
import { connectTo } from '../../src/protocol/client/link.ts';
import { PositionTracker } from '../../src/protocol/client/tracker.ts';
import { openHall } from '../support/hall.ts';
import { textOf } from '../support/messages.ts';

async function joinRaid(fog = false) {
  const hall = await openHall({ env: { DUNGEON_PORT: '0' } });
  await hall.run(hall.ann, 'dungeon start', { map: 'throne', bots: 0, fog });
  const { message } = await hall.run(hall.ann, 'dungeon connect');
  const [, port, code] = textOf(message).match(/--port (\d+) --code (\w+)/);
  const link = await connectTo('127.0.0.1', Number(port));
  onTestFinished(() => link.socket.destroy());
  await link.join(code);
  await hall.press(hall.ann, hall.board(), 'Start');
  return { hall, link };
}

test('a client sees the monster as one more actor, tells itself from it, and still takes single steps', async () => {
  const { hall, link } = await joinRaid();
  const tracker = new PositionTracker(link);
  for (const direction of 'NESW') {
    const { at, others } = await tracker.snapshot();
    const { seats, monster } = hall.state('dungeon');
    expect([at, others.includes(monster.at)]).toEqual([seats.find(isProgram).at, true]);
    await tracker.move(direction);
  }
  const { monster, width } = hall.state('dungeon');
  expect(await link.ask('MONSTER')).toBe(`MONSTER: ${monster.at % width} ${Math.floor(monster.at / width)}`);
  expect(hall.state('dungeon').seats.find(isProgram).trail).toMatch(/^N?E?S?W?$/);
});

test('MONSTER does not see through the fog', async () => {
  const { hall, link } = await joinRaid(true);
  const { monster, fogged } = hall.state('dungeon');
  expect([fogged[monster.at], await link.ask('MONSTER')]).toEqual(['X', 'MONSTER: none']);
});

test('the built-in bot wins over the wire while the monster hunts it', async () => {
  const { hall, link } = await joinRaid();
  const options = { level: 'hard', random: seededRandom(1), say() {}, wait: () => hall.pass(700) };
  await expect(playAsBot(link, options)).rejects.toThrow('You have won the game!');
  expect(hall.state('dungeon').monster.isAwake).toBe(true);
});
