import { expect, test } from 'vitest';
import { leavesOf, parseLine, valuesOf } from '../../src/playground/page/command-line.ts';
import { bindKeys } from '../../src/playground/page/keys.ts';
import { suggestArguments, suggestCommands } from '../../src/playground/page/suggestions.ts';
import { parseMarkdown } from '../../src/watch/page/markdown-tree.ts';
import { button, option } from './bare-bot.ts';

const cast = {
  members: [
    { id: '7', name: 'Finn' },
    { id: '8', name: 'Old Tom' },
  ],
  channels: [],
};
const axes = ['x', 'y'].map((name) => option(4, name, { required: true, min_value: 0, max_value: 99 }));
const startOptions = [
  option(3, 'board', { choices: [{ name: 'Quick (50 squares)', value: 'quick' }] }),
  option(4, 'cpus', { min_value: 0, max_value: 2 }),
  option(5, 'fog'),
  option(6, 'rival'),
  option(3, 'note'),
];
const choices = ['today', 'this week', 'this week, so far', 'race: first out'].map((name, value) => ({ name, value }));
const listOptions = [option(4, 'period', { choices }), option(6, 'of'), option(3, 'note')];
const leaves = leavesOf([
  { name: 'game', options: [option(1, 'guess', { options: axes }), option(1, 'start', { options: startOptions })] },
  { name: 'list', options: listOptions },
]);
const read = (line) => valuesOf(parseLine(line, leaves, cast), cast);

test.each([
  ['/game guess 10 20', { x: 10, y: 20 }],
  ['/GAME  guess 10, 20 ', { x: 10, y: 20 }],
  ['/game guess y:1 x: 2', { x: 2, y: 1 }],
  ['/game guess x:1 2', { x: 1, y: 2 }],
  ['/game start', {}],
  ['/game start cpus:2', { cpus: 2 }],
  ['/game start 2 quick', { cpus: 2, board: 'quick' }],
  ['/game start fog:false rival:@finn note:"a: b"', { fog: false, rival: '7', note: 'a: b' }],
  ['/list period:this week', { period: 1 }],
  ['/list period: This Week note:x', { period: 1, note: 'x' }],
  ['/list period:this week, so far', { period: 2 }],
  ['/list this week @old tom hello', { period: 1, of: '8', note: 'hello' }],
  ['/list race: first out', { period: 3 }],
  ['/list period:"this week" note:"this week"', { period: 1, note: 'this week' }],
  ['/game start board:quick (50 squares) 2', { board: 'quick', cpus: 2 }],
  ['/game start board:quick ', { board: 'quick' }],
])('a typed line becomes typed options: %s', (line, values) => {
  expect(read(line)).toEqual({ values });
});

test.each([
  ['/game guess 1', 'y is required.'],
  ['/game guess 100 1', 'x is a whole number from 0 to 99.'],
  ['/game guess 1e1 1', 'x is a whole number from 0 to 99.'],
  ['/game guess 1 2 3', '/game guess has no option for “3”.'],
  ['/game guess x:1 x:2', 'x is given twice.'],
  ['/game start cpu:2', '/game start has no option for “cpu:2”.'],
  ['/game start board:slow', 'board is one of: Quick (50 squares).'],
  ['/list period:this weekend', 'period is one of: today, this week, this week, so far, race: first out.'],
  ['/list note:this week', 'period is one of: today, this week, this week, so far, race: first out.'],
])('a wrong line is explained: %s', (line, problem) => {
  expect(read(line).problem).toBe(problem);
});

test('suggestions lead from a command through its options to their values', () => {
  const offered = (line) => suggestArguments(line, parseLine(line, leaves, cast), cast, []).map((it) => it.line);
  expect(suggestCommands('/gu', leaves).map(({ line }) => line)).toEqual(['/game guess x:']);
  expect(offered('/game guess 1 ')).toEqual(['/game guess 1 y:']);
  expect(offered('/game start cp')).toEqual(['/game start cpus:']);
  expect(offered('/game start cpus:')).toEqual([0, 1, 2].map((count) => `/game start cpus:${count} `));
  expect(offered('/game start board:q')).toEqual(['/game start board:quick ']);
  expect(offered('/list period:this w')).toEqual(['/list period:1 ', '/list period:2 ']);
});

test('each button gets keys of its own, and a dangerous one needs Shift', () => {
  const plain = (label) => button(label, { style: 2 });
  const buttons = [plain('North'), button('Pick up'), plain('Look'), button('Leave', { style: 4 }), plain('12')];
  const bindings = bindKeys(buttons);
  expect(buttons.map((it) => bindings.get(it).keys)).toEqual([['arrowup', 'w'], ['space'], ['l'], ['shift+v'], ['1']]);
});

test('of several blue buttons each shows its letter, and Space presses the first', () => {
  expect([...bindKeys([button('A 1'), button('B 2')]).values()]).toEqual([
    { keys: ['a', 'space'], hint: 'A' },
    { keys: ['b'], hint: 'B' },
  ]);
});

test.each([
  ['labels', ['North', 'West', 'South', 'East'].map((label) => ({ label }))],
  ['emoji', ['⬆️', '⬅️', '⬇️', '➡️'].map((name) => ({ label: undefined, emoji: { name } }))],
  ['emoji without a variation selector', [...'⬆⬅⬇➡'].map((name) => ({ label: undefined, emoji: { name } }))],
  ['emoji beside other words', ['⬆️', '⬅️', '⬇️', '➡️'].map((name) => ({ label: 'Βήμα', emoji: { name } }))],
])('the arrow keys find a pad by its %s', (_how, looks) => {
  const bindings = bindKeys(looks.map((look, index) => button(`pad${index}`, look)));
  expect([...bindings.values()].map(({ keys }) => keys[0])).toEqual([
    'arrowup',
    'arrowleft',
    'arrowdown',
    'arrowright',
  ]);
});

test.each([
  ['a\n-# b\n- c\n1. d', ['text', 'br', 'subtext', 'listItem', 'listItem']],
  ['> a\n-# b', ['blockQuote', 'subtext']],
  ['```\n**a**\n```\nb', ['codeBlock', 'text']],
  ['<t:1:S><t:1>', ['timestamp', 'timestamp']],
  ['\\*a\\* \\<@123456789012345678> a - b # c 1️⃣', ['text']],
])('markdown is read as Discord reads it: %j', (text, types) => {
  expect(parseMarkdown(text).map(({ type }) => type)).toEqual(types);
});
