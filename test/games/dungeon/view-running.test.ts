// What the board and Look show of runs, the monster and a crowd.

import { expect, test } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import { windowAround } from '../../../src/games/dungeon/picture/framing.ts';
import { runOf } from '../../../src/games/dungeon/picture/scene.ts';
import { isWithin } from '../../../src/games/dungeon/picture/window.ts';
import { knownRaid } from '../../../src/games/dungeon/rules/sight.ts';
import { renderPng } from '../../../src/pictures/render.ts';
import { drawn, lobby, person } from './support.ts';

const HALL = ['1...........#', '#.........#.E', '#2G.........#'];

const lookAt = (raid, who) => dungeon.panels.look.view(raid, person(who), { now: 0, paused: false, toUnixMs: Number });

function hall(options = {}) {
  const table = drawn(HALL, { win: 5, ...options });
  const { raid } = table;
  raid.monster = { at: 37, isAwake: false, wakesAt: 20_000, dueAt: 20_000, calmUntil: 20_000, preyId: null };
  return { ...table, look: (who) => lookAt(raid, who) };
}

test('the text board shows the whole latest run, and a queued run as queued', () => {
  const { raid, act, view } = drawn(['1.........', '#########.', 'GE........']);
  act(1, { do: 'run', to: 'E' });
  expect(view().picture.text()).toContain('\n---------@🦊\n');
  act(1, { do: 'run', to: 'S' });
  expect(view().picture.text()).toContain('`@↓`\u2060🦊');
  expect(view().text).toContain('gold · next ⬇️');
  expect(lookAt(raid, 1).callout).toContain('Next: ⬇️');
});

test('the monster is told in words and by its own mark: asleep, hunting, and after a catch', () => {
  const { raid, raider, view, look } = hall();
  expect(view().callout).toContain('The monster wakes in 20 seconds.');
  expect(view().picture.text()).toMatch(/Z#🐸👹\n.*`Z`\smonster, asleep/s);
  expect(view().picture.alt).toContain('The monster sleeps in row 3, at column 12.');

  Object.assign(raid.monster, { isAwake: true, preyId: '2', at: 29 });
  expect(view().callout).toContain('The monster hunts 🐸 **Person 2**');
  expect(view().picture.text()).toContain('#tGM');
  expect(look(2).callout).toContain('hunts you');
  expect(look(2).picture.text()).toContain('🐸🪙👹');
  expect(look(2).picture.alt).toContain('The monster is 2 east.');

  Object.assign(raid.monster, { calmUntil: 0 });
  Object.assign(raider(1), { gold: 1, warnedAt: 0 });
  expect(look(1).callout).toContain('The monster is close');
  expect(look(2).text).toContain('Top rival: 🦊 **Person 1** 1/5 gold');

  raider(2).safeUntil = 6000;
  expect(view().callout).toContain('**Person 2** was caught! Safe for 6 seconds.');
  expect(view().text).toContain('🛡️ safe');
  expect(look(2).callout).toContain('You are safe for 6 seconds');

  raider(2).safeUntil = 0;
  Object.assign(raid.monster, { preyId: null, calmUntil: 4000 });
  expect(view().callout).toContain('The monster rests for 4 seconds.');
});

test('a monster under the fog changes no picture, alt text or text board, but its waking is still told', async () => {
  const { raid, view, look } = hall({ fog: true });
  const seen = () =>
    Promise.all([view(), look(1)].map(async ({ picture }) => [picture.alt, picture.text(), await renderPng(picture)]));
  const hidden = await seen();
  expect(view().callout).toContain('The monster wakes');
  raid.monster = null;
  expect(await seen()).toEqual(hidden);
  expect(view().callout).not.toContain('monster');
});

test('a run, a queued run, the waking, the hunted and the safe each change both pictures', async () => {
  const { raid, raider, view, look } = hall();
  const changes = [
    () => {},
    () => Object.assign(raider(1), { at: 4, trail: 'EEEE' }),
    () => Object.assign(raider(1), { lastRun: 4 }),
    () => raider(1).queued.push('S'),
    () => Object.assign(raid.monster, { isAwake: true }),
    () => Object.assign(raid.monster, { preyId: '1' }),
    () => Object.assign(raider(1), { safeUntil: 5000 }),
  ];
  const frames = new Set();
  for (const change of changes) {
    change();
    for (const { picture } of [view(), look(1)]) frames.add((await renderPng(picture)).toString('base64'));
  }
  expect(frames.size).toBe(2 * changes.length);
});

test.each([0, 3, 8, 10, 20])('Look holds all that a raider can see, and as much as fits of a run of %i', (steps) => {
  const { raid, raider } = drawn(['1GE'.padEnd(40, '.'), ...Array(20).fill('.'.repeat(40))]);
  Object.assign(raider(1), { at: 10 * 40 + 25, trail: 'E'.repeat(20), lastRun: steps });
  const window = windowAround(knownRaid(raid), raider(1), { columns: 13, rows: 11 });
  expect(isWithin(window, [25, 10], 2)).toBe(true);
  expect(isWithin(window, [25 - Math.min(steps, 10), 10])).toBe(true);
  expect(runOf(raid, raider(1))).toHaveLength(steps && steps + 1);
});

test("in a crowd the roster has the five richest, and Look has one's own token in under 30 kB", async () => {
  const { raid, act, raider, view } = lobby({ size: 'large', bots: 0, fog: false });
  for (let number = 2; number <= 20; number++) act(number, { do: 'join' });
  for (let number = 1; number <= 20; number++) expect(view().text).toContain(`**Person ${number}**`);
  act(1, { do: 'start' });
  for (const [number, gold] of [
    [17, 3],
    [4, 5],
    [9, 1],
  ])
    raider(number).gold = gold;
  expect(view().text.match(/Person \d+(?=\*\* \d)/g)).toEqual([4, 17, 9, 1, 2].map((number) => `Person ${number}`));
  expect(view().text).toContain('and 15 more. **Look** shows your token');
  const look = lookAt(raid, 20);
  expect(look.callout).toContain('You are 🐤 **Person 20**');
  expect((await renderPng(look.picture)).length).toBeLessThan(30_000);
});

test.each([
  ['team', 130_400, 'callout', 'in **2 min 10 s**'],
  ['team', 45_000, 'callout', 'in **45 seconds**'],
  ['race', 300_000, 'text', 'in 5 minutes'],
  ['race', 59_000, 'callout', 'in 59 seconds'],
])("a %s's deadline %i ms away is said once, exactly, in the %s", (mode, endsAt, part, words) => {
  const { raid, view } = hall({ mode });
  raid.endsAt = endsAt;
  expect(view()[part]).toContain(words);
  expect(view()[part]).not.toContain(':R>');
});
