import { expect, test } from 'vitest';
import { arena, misbehaving } from '../arena/support.ts';

test.skipIf(process.platform === 'win32')('a pause of the arena is not charged to a program', async () => {
  const oneGame = ['--map', 'cellar', '--only', '1', '--move-limit', '2'];
  const run = await arena([misbehaving('pausesArena'), '--builtin', 'easy', oneGame]);
  expect(run.rows().find(({ name }) => name === 'pausesArena')).toMatchObject({ cause: 'sentQuit' });
});
