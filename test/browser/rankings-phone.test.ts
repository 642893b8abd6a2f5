import { expect, test } from 'vitest';
import { beginDuel, challenge, huntInDuel } from '../support/duels.ts';
import { openHall } from '../support/hall.ts';
import { guessByForm, playHunt } from '../support/hunts.ts';
import { photograph, useBrowser } from './browser.ts';
import { caughtUp, expectInView, messageOn, openPhone } from './phone.ts';

const openTab = useBrowser();

test('a profile, a leaderboard and /privacy each fit the screen of a phone', async () => {
  const hall = await openHall();
  for (const options of [{ findAt: 2 }, { command: 'gold daily' }, { options: { difficulty: 'easy' } }]) {
    await playHunt(hall, hall.ann, options);
  }
  await playHunt(hall, hall.bob);
  const page = await openPhone(openTab, hall, hall.ann);
  for (const name of ['profile', 'leaderboard', 'privacy']) {
    const { message } = await hall.run(hall.ann, name);
    await messageOn(page, message).waitFor();
    await caughtUp(page, hall, message);
    await photograph(page, `${name}-page`);
    expect((await messageOn(page, message).boundingBox()).height, name).toBeLessThan(600);
  }
});

test('what a race of 25 paid shows together with its picture and buttons', async () => {
  const hall = await openHall();
  const people = Array.from({ length: 25 }, (_, index) =>
    hall.discord.addMember(hall.guild, { name: `${index} Wolfeschlegelsteinhausenberge` }),
  );
  await hall.run(people[0], 'gold race');
  const { referee } = hall.bot.hall;
  const act = (player, action) => referee.act({ sessionId: 1, player, action });
  for (const user of people.slice(1)) act(user, { do: 'join' });
  act(people[0], { do: 'start' });
  const [x, y, z] = hall.state('race').gold;
  for (const user of people) {
    await hall.pass(500);
    act(user, { do: 'guess', x, y, z });
  }
  await hall.pass(5000, 1000);
  const page = await openPhone(openTab, hall, people[0]);
  await expectInView(page, hall, hall.board(), /Points: 0 Wolf.*\+10.*23 others \+8 to 0/, 'race-paid');
});

test("a duel's boards and the page of badges fit a phone", async () => {
  const hall = await openHall();
  const page = await openPhone(openTab, hall, hall.ann);
  const board = await beginDuel(hall, hall.ann, hall.bob);
  await huntInDuel(hall, hall.bob, board, 9);
  await expectInView(page, hall, await huntInDuel(hall, hall.ann, board, 6, 3), /Tries left: 17/, 'duel-own');
  const [x, y, z] = hall.state('duel').gold;
  await guessByForm(hall, hall.ann, await huntInDuel(hall, hall.ann, board, 6, 0), [x, y, z]);
  await expectInView(page, hall, hall.board(), /Ann.*4 tries/, 'duel-finish');
  const profile = (await hall.run(hall.ann, 'profile')).message;
  await expectInView(
    page,
    hall,
    (await hall.press(hall.ann, profile, 'My badges')).message,
    /My badges/,
    'badges-page',
    '.action-row',
  );
});

test('after a challenge is declined, the same spot holds no button that can be pressed', async () => {
  const hall = await openHall();
  for (let hunt = 0; hunt < 2; hunt++) await playHunt(hall, hall.cat);
  const page = await openPhone(openTab, hall, hall.bob);
  const asked = await challenge(hall, hall.ann, hall.bob);
  await caughtUp(page, hall, asked);
  const decline = messageOn(page, asked).getByRole('button', { name: 'Decline' });
  const before = await decline.boundingBox();
  await decline.tap();
  await messageOn(page, asked).getByRole('button', { name: 'Turn challenges off' }).waitFor();
  await photograph(page, 'challenge-declined');
  expect(await decline.isDisabled()).toBe(true);
  expect(Math.abs((await decline.boundingBox()).y - before.y)).toBeLessThan(2);
});
