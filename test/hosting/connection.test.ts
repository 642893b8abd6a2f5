import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../src/db/connection.ts';
import { forgetPerson } from '../../src/features/privacy/forgetting.ts';
import { ROOT } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';

test('a running bot prepares no statement twice, and no pragma behind its back', async () => {
  const [prepare, pragma] = [vi.spyOn(Sqlite.prototype, 'prepare'), vi.spyOn(Sqlite.prototype, 'pragma')];
  onTestFinished(() => void [prepare.mockRestore(), pragma.mockRestore()]);
  const hall = await openHall();
  const { store, referee } = hall.bot.hall;
  for (const person of [hall.ann, hall.bob]) {
    await hall.run(person, 'gold start');
    await forgetPerson(store, referee, person.id);
    await hall.pass(60_000);
  }
  const texts = prepare.mock.calls.filter((_call, index) => prepare.mock.contexts[index] === store.db).flat();
  expect(texts).toContain('PRAGMA wal_checkpoint(TRUNCATE)');
  expect(texts).toEqual([...new Set(texts)]);
  expect(pragma).not.toHaveBeenCalled();
});

test('a pragma that is used again takes effect again, and reads the value of now', () => {
  const db = connect(':memory:');
  for (const name of ['busy_timeout', 'user_version', 'foreign_keys']) {
    for (const value of [1, 0, 1, 0]) {
      db.pragma(`${name} = ${value}`);
      expect([db.pragma(name, { simple: true }), Object.values(db.pragma(name)[0])]).toEqual([value, [value]]);
    }
  }
});

test('only one file opens connections, and none makes an iterator, which would be collected too', () => {
  const makers = readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .filter((file) =>
      /import \w+(, \{.*\})? from 'better-sqlite3'|\.iterate\(/.test(readFileSync(join(ROOT, 'src', file), 'utf8')),
    );
  expect(makers).toEqual([`db${sep}connection.ts`]);
});
