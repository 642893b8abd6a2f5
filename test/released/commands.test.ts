// Whatever could be typed at a release can be typed at every later one. Descriptions are free to change.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commands } from '../../src/commands/list.ts';

const released = JSON.parse(readFileSync(new URL('./commands.json', import.meta.url), 'utf8'));

/** The ways in which a command, subcommand or option takes less than it did. */
function breaksIn(old, now, path) {
  if (!now) return [`${path} is gone`];
  const lacks = (before, after) => after && (!before || before.some((value) => !after.includes(value)));
  const values = ({ choices }) => choices?.map(({ value }) => value);
  const oldOptions = old.options ?? [];
  const isNewDemand = ({ name, required }) => required && !oldOptions.find((each) => each.name === name)?.required;
  const faults = {
    'changed its type': old.type !== now.type,
    'lost a choice': lacks(values(old), values(now)),
    'lost a context': lacks(old.contexts, now.contexts),
    'needs other permissions': old.default_member_permissions !== now.default_member_permissions,
    'requires a new option': now.options?.some(isNewDemand),
    'narrowed its range':
      ['min_value', 'min_length'].some((key) => now[key] > (old[key] ?? -Infinity)) ||
      ['max_value', 'max_length'].some((key) => now[key] < (old[key] ?? Infinity)),
  };
  const optionNow = (name) => now.options?.find((each) => each.name === name);
  return [
    ...Object.keys(faults).flatMap((fault) => (faults[fault] ? `${path} ${fault}` : [])),
    ...oldOptions.flatMap((option) => breaksIn(option, optionNow(option.name), `${path} ${option.name}`)),
  ];
}

test.each(released)('/$name takes all that it took when released', (old) => {
  const now = commands.find(({ definition }) => definition.name === old.name)?.definition;
  expect(breaksIn(old, now, `/${old.name}`)).toEqual([]);
});

test('the comparison notices an option that went, or that takes less', () => {
  const old = released.find(({ name }) => name === 'chutes');
  const now = structuredClone(old);
  const [board, cpus] = now.options[0].options;
  board.choices.pop();
  cpus.max_value--;
  now.options.pop();
  expect(breaksIn(old, now, '/chutes')).toEqual([
    '/chutes start board lost a choice',
    '/chutes start cpus narrowed its range',
    '/chutes help is gone',
  ]);
});
