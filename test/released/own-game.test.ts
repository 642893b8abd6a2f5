// Follows the first release's "Adding a game" on a copy of today's source: two files, and a line in each list.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { textOf } from '../support/messages.ts';

function copyWithOwnGame() {
  const folder = scratchFolder();
  for (const name of ['src', 'tsconfig.json', 'package.json']) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  for (const name of ['node_modules', 'maps', 'locales']) symlinkSync(join(ROOT, name), join(folder, name), 'junction');
  cpSync(join(ROOT, 'test/released/own-game'), join(folder, 'src'), { recursive: true });
  for (const [list, name, from] of [
    ['src/games/list.ts', 'toss', './toss/game.ts'],
    ['src/commands/list.ts', 'tossCommand', './toss.ts'],
  ]) {
    const listed = readFileSync(join(folder, list), 'utf8').replace('[] = [', `[] = [${name}, `);
    writeFileSync(join(folder, list), `import { ${name} } from '${from}';\n${listed}`);
  }
  return folder;
}

test("a game written for the first release compiles against today's source, and plays", async () => {
  const folder = copyWithOwnGame();
  const compiled = spawnSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', folder]);
  expect([compiled.stdout.toString(), compiled.status]).toEqual(['', 0]);
  const built = await Promise.all(
    ['bot', 'config', 'log'].map((name) => import(pathToFileURL(join(folder, `dist/${name}.js`)).href)),
  );
  const hall = await openHall({ build: Object.assign({}, ...built) });
  const { ann, bob, cat } = hall;
  const said = async (outcome) => textOf((await outcome).message);

  expect(await said(hall.run(ann, 'help'))).toContain('First Toss\nBe the first to toss.');
  expect(await said(hall.run(ann, 'toss show'))).toContain('That game is over');
  const about = (await hall.run(ann, 'toss about')).message;
  expect(textOf(about)).toMatch(/Chutes and Ladders: Spin[\s\S]*First Toss\nOne toss each\.\n2 times first/);
  expect(await said(hall.press(ann, about, 'Play'))).toMatch(/^First Toss\nPressed: 0 tosses[\s\S]*MOST FIRST TOSSES/);
  expect(await said(hall.run(bob, 'toss start'))).toContain('First Toss is already on here');
  expect(await said(hall.press(ann, hall.board(), 'Faces'))).toBe('Nothing is tossed yet.');
  expect(await said(hall.press(bob, hall.board(), 'Toss'))).toContain('1 toss by Bob');
  expect(await said(hall.run(bob, 'toss peek'))).toBe('One toss each.');
  expect(await said(hall.run(ann, 'toss toss'))).toContain('2 tosses by Bob, Ann');
  const { modal } = await hall.press(ann, hall.board(), 'Motto');
  expect(await said(hall.submit(ann, modal, { motto: '*Go*' }))).toContain('\\*Go\\*: 2 tosses');

  await hall.stop();
  await hall.start();
  await hall.pass(21_000);
  expect(textOf(hall.board())).toContain('Paused');
  expect(await said(hall.run(cat, 'toss show'))).not.toContain('Paused');
  await hall.pass(15_000, 3000);
  expect(await said(hall.run(ann, 'leaderboard', { game: 'toss' }))).toMatch(/Bob · 1 times first[\s\S]*Most first/);
  expect(await said(hall.run(bob, 'profile'))).toMatch(/3 points[\s\S]*Best: a \d\n1 tossed in all/);

  const [board] = hall.discord.messages(hall.channel).filter((message) => textOf(message).includes('2 tosses'));
  const asked = await hall.press(bob, (await hall.run(bob, 'privacy')).message, 'Delete my data');
  await hall.press(bob, asked.message, 'Yes');
  await hall.pass(3000);
  expect(textOf(hall.discord.message(board))).toContain('by Someone, Ann');
  expect(await said(hall.press(ann, board, 'Again'))).toContain('0 tosses');
});
