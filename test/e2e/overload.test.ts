import { expect, test } from 'vitest';
import { chutes } from '../../src/games/chutes/game.ts';
import { openHall } from '../support/hall.ts';

const TABLES = 30;

test('in a rush some boards go out as text, every spin counts, and pictures come back afterwards', async () => {
  // At this cost the rush is too much for any machine.
  let drawMs = 0;
  const view = (table, context) => {
    const { picture, ...words } = chutes.view(table, context);
    const draw = (pen) => {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, drawMs);
      picture.draw(pen);
    };
    return { ...words, picture: { ...picture, draw } };
  };
  const hall = await openHall({ games: [{ ...chutes, view }] });
  const { discord } = hall;
  const boards = [];
  const hosts = Array.from({ length: TABLES }, () => discord.addMember(hall.guild, { name: 'Bob' }));
  for (const host of hosts) {
    const { message } = await hall.run(host, 'chutes start', { board: 'classic' }, discord.addChannel(hall.guild));
    boards.push((await hall.press(host, message, 'Start')).message);
  }
  await hall.pass(5000);

  drawMs = 100;
  const spun = (await Promise.all(boards.map((board, at) => discord.press(hosts[at], board, 'Spin')))).map(
    ({ message }) => message,
  );
  drawMs = 0;
  const shed = spun.filter(({ files }) => files.length === 0);
  expect(shed.length).toBeGreaterThan(0);
  for (const { embeds } of shed) {
    expect(embeds[0].image).toBeUndefined();
    expect(embeds[0].description).toContain('```');
    expect(embeds[0].footer.text).toContain("No picture while I'm busy");
  }
  for (const { embeds } of spun) expect(embeds[0].description).toContain('Classic board · Round 2');

  async function showAgain() {
    await hall.pass(15_000);
    return (await hall.run(hall.ann, 'chutes show', {}, shed[0].channelId)).message.files.length;
  }
  await expect.poll(showAgain, { interval: 1000, timeout: 60_000 }).toBe(1);
});
