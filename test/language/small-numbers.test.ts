import { expect, test } from 'vitest';
import { loadCatalogue } from '../../src/language/load.ts';

test.each(['en-GB', 'de', 'ar-EG'])('in %s a remembered number is written as any other is', (language) => {
  const t = loadCatalogue(language, 'en-GB');
  for (const count of [0, 7, 7, 999, 1000, 2.5, -3]) {
    expect(t.common.seconds({ count }).split(' ')[0]).toBe(new Intl.NumberFormat(language).format(count));
  }
});

test('a remembered number still chooses its plural, and takes a format', () => {
  const t = loadCatalogue('en-GB');
  expect([-0, 1, 2].map((count) => t.common.seconds({ count }))).toEqual(['0 seconds', '1 second', '2 seconds']);
  expect(t.dungeon.duration({ minutes: 2, seconds: 2 })).toBe('2:02');
});

test('a remembered phrase goes by which slot holds which number', () => {
  const { duration } = loadCatalogue('en-GB').dungeon;
  const slots = [
    { minutes: 1, seconds: 12 },
    { seconds: 1, minutes: 12 },
    { minutes: 11, seconds: 2 },
    { minutes: 1, seconds: 12 },
  ];
  expect(slots.map(duration)).toEqual(['1:12', '12:01', '11:02', '1:12']);
});
