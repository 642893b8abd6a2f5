import { test } from 'vitest';
import { changeSetting, tableIn } from '../games/chutes/in-discord.ts';
import { openHall } from '../support/hall.ts';
import { useBrowser } from './browser.ts';
import { dismiss, expectInView, noticeShown, openPhone } from './phone.ts';

const openTab = useBrowser();

test.each([
  { boards: 'pictures', board: 'classic', last: 100 },
  { boards: 'text', board: 'quick', last: 50 },
])('a party of 25 on the $board board fits a phone as $boards', async ({ boards, board, last }) => {
  const hall = await openHall();
  if (boards === 'text') await changeSetting(hall, 'Use text boards');
  const people = Array.from({ length: 25 }, (_, n) =>
    hall.discord.addMember(hall.guild, { name: `Maximiliana Wolkenstein ${n}` }),
  );
  const [me] = people;
  const page = await openPhone(openTab, hall, me);
  const fits = async (stage, line, message, picture) => {
    await hall.pass(2000);
    await expectInView(page, hall, message ?? hall.board(), line, `party-${board}-${boards}-${stage}`, picture);
  };
  async function choose(seats) {
    const shown = hall.board();
    const press = ({ player, square }, n) =>
      hall.discord.press(player.id, shown, square > last - 4 || n % 3 === 1 ? 'Short 1–3' : 'Long 4–6', {
        stale: true,
      });
    await Promise.all(seats.filter(({ square }) => square < last).map(press));
    await hall.pass(2000);
  }

  await hall.run(me, 'chutes start', { board });
  await hall.press(me, hall.board(), 'Party');
  await fits('lobby', /Others can Join/);
  await Promise.all(people.slice(1).map((guest) => hall.discord.press(guest, hall.board(), 'Join')));
  await hall.press(me, hall.board(), 'Start');
  const first = hall.board();
  await fits('start', /Spin 1:/);
  while (tableIn(hall).round < 4) await choose(tableIn(hall).seats);
  await choose(tableIn(hall).seats.slice(1, 13));
  const notice = await noticeShown(page, await hall.press(me, first, 'Long 4–6', { stale: true }));
  await fits('notice', /Spin 4:/);
  await dismiss(page, notice);
  const look = await noticeShown(page, await hall.press(me, hall.board(), 'My piece'));
  await fits('look', /Short:/, look);
  await dismiss(page, look);
  while (!tableIn(hall).end) await choose(tableIn(hall).seats);
  await fits('end', /Maximiliana \S+ (wins|share)/, undefined, boards === 'text' ? '.embed .emoji' : undefined);
});
