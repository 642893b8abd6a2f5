import { expect, test } from 'vitest';
import { placeOf } from '../../src/commands/settings/zones.ts';
import { allCatalogues, wordsFor } from '../../src/language/catalogues.ts';

test.each([
  ['en-GB', 'Europe/Moscow', 'Moscow'],
  ['de', 'Europe/Moscow', 'Moskau'],
  ['fr', 'Europe/Moscow', 'Moscou'],
  ['ja', 'America/New_York', 'ニューヨーク'],
  ['ru', 'Australia/Sydney', 'Сидней'],
  ['tr', 'Europe/Moscow', 'Moskova'],
  ['de', 'Europe/Vienna', 'Österreich'],
])('in %s, %s is %s', (language, zone, name) => {
  expect(placeOf(wordsFor({ language }), zone)).toBe(name);
});

test.each(allCatalogues())('in $language a zone that the runtime does not know keeps its own name', (t) => {
  expect(placeOf(t, 'Mars/Olympus_Mons')).toBe('Olympus Mons');
});
