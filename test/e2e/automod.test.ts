// AutoMod may refuse a public message for a name in it. Whatever the message, it then goes out without names.
import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';

async function hallThatRefusesAnn(command?) {
  const hall = await openHall();
  await playHunt(hall, hall.ann, { command, findAt: 1 });
  const namesAnn = ({ body }) => /\bAnn\b/.test(JSON.stringify(body ?? ''));
  const refuse = () => hall.discord.fault({ on: namesAnn, fail: { status: 400, code: 200_000 }, times: Infinity });
  return { hall, refuse };
}

test.each(['leaderboard', 'profile'])('/%s goes out without a name that is refused', async (command) => {
  const { hall, refuse } = await hallThatRefusesAnn();
  const named = textOf((await hall.run(hall.ann, command)).message);
  refuse();
  expect(named).toContain('Ann');
  expect(textOf((await hall.run(hall.ann, command)).message)).toBe(named.replaceAll('Ann', 'Someone'));
});

test("so does a leaderboard's next period", async () => {
  const { hall, refuse } = await hallThatRefusesAnn();
  const { message } = await hall.run(hall.ann, 'leaderboard');
  refuse();
  expect(textOf((await hall.press(hall.ann, message, 'Today')).message)).toContain('🥇 Someone');
});

test('so does a shared daily hunt', async () => {
  const { hall, refuse } = await hallThatRefusesAnn('gold daily');
  const { message } = await hall.run(hall.ann, 'gold daily');
  refuse();
  await hall.press(hall.ann, message, 'Share');
  expect(hall.discord.messages(hall.channel).map(textOf)).toEqual([expect.stringContaining('Someone')]);
});
