import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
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
