import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOf, mondayOf } from '../../src/games/calendar.ts';
import { lengthOfTime, nameIn, plain, tidy } from '../../src/games/words.ts';
import { english } from '../../src/language/catalogues.ts';

test.each([
  ['**Ann**', '\\*\\*Ann\\*\\*'],
  ['<@123> @everyone', '\\<\\@123\\> \\@everyone'],
  ['a\n# b', 'a \\# b'],
  ['[x](https://a.b)', '\\[x\\]\\(https\\:\\/\\/a\\.b\\)'],
  ['\u202eAnn', 'Ann'],
  ['שרה', '\u2068שרה\u2069'],
  ['\u200b', 'Nameless'],
  ['\u2800\u2800', 'Nameless'],
  ['\u115f\u1160\ufe0f\u0301', 'Nameless'],
  [`${'\u200d'.repeat(40)}Ann`, 'Ann'],
  ['🎉🎉🎉🎉 Ann', '🎉🎉 Ann'],
])('the name %j is shown as %j', (name, shown) => {
  expect(nameIn(english, { id: '1', name })).toBe(shown);
});

test('any text becomes one short line with no live markdown', () => {
  const texts = fc.oneof(fc.string({ unit: 'binary', maxLength: 80 }), fc.string({ maxLength: 80 }));
  fc.assert(
    fc.property(texts, (text) => {
      expect(tidy(text).length).toBeLessThanOrEqual(32);
      expect(plain(text).replace(/\\./g, '')).not.toMatch(/[\\*_~`|<>@#[\]\n\r]/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a week runs from Monday to Sunday, in UTC', () => {
  const mondayAt = (time) => mondayOf(dayOf(Date.parse(time)));
  expect(mondayAt('2030-01-13T23:59:59Z')).toBe(dayOf(Date.parse('2030-01-07')));
  expect(mondayAt('2030-01-14T00:00:00Z')).toBe(dayOf(Date.parse('2030-01-14')));
});

test.each([
  [90_000, '90 seconds'],
  [90_001, '2 minutes'],
  [5_400_000, '90 minutes'],
  [5_400_001, '2 hours'],
])('a wait of %d ms is %s', (ms, words) => {
  expect(lengthOfTime(english, ms)).toBe(words);
});
