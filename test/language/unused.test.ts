import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { english } from '../../src/language/catalogues.ts';
import { LOCALES_FOLDER } from '../../src/language/load.ts';

const SOURCE = new URL('../../src/', import.meta.url);
const code = readdirSync(SOURCE, { recursive: true })
  .filter((file) => file.endsWith('.ts') && !/generated|playground/.test(file))
  .map((file) => readFileSync(new URL(file, SOURCE), 'utf8'))
  .join('\n');

/** A message counts as used if code reads a member of its name, or another message of its file refers to it. */
function unusedAmong(section, ids) {
  const file = readFileSync(new URL(`en-GB/${section}.ftl`, LOCALES_FOLDER), 'utf8');
  const isRead = (id) => new RegExp(`[.']${id}\\b|\\b${id}[.[(]|[{,] ${id}: \\w+[, ].*= t\\b`).test(code);
  return ids.filter((id) => !isRead(id) && !new RegExp(`\\{ ${id}[ .]`).test(file));
}

test.each(Object.keys(english).filter((key) => key !== 'language' && key !== 'list'))(
  'every message of %s.ftl is used',
  (section) => {
    expect(unusedAmong(section, Object.keys(english[section]))).toEqual([]);
  },
);

test('a message that nothing reads is noticed', () => {
  expect(unusedAmong('common', ['gameOver', 'neverSaid'])).toEqual(['neverSaid']);
});
