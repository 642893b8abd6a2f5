import { expect, test } from 'vitest';
import { openDatabase } from '../../src/db/open.ts';
import { createStore } from '../../src/db/store.ts';
import { createBatch } from '../../src/referee/batch.ts';

function openBatch() {
  const store = createStore(openDatabase(':memory:', []));
  const commits = [];
  const together = (work) => {
    const value = store.transaction(work);
    commits.push(store.servers.scopes().length);
    return value;
  };
  const batch = createBatch({ together });
  const save = (scope, error) =>
    batch(() =>
      store.transaction(() => {
        store.servers.register(scope);
        if (error) throw error;
        return scope;
      }),
    );
  return { store, commits, save };
}

test('calls that arrive together share a commit, and are answered after it, in order', async () => {
  const { commits, save } = openBatch();
  const answers = [];
  await Promise.all(['a', 'b', 'c'].map((scope) => save(scope).then((value) => answers.push([value, ...commits]))));
  expect(answers.join(' ')).toBe('a,3 b,3 c,3');
});

test('a long backlog is committed a hundred at a time', async () => {
  const { commits, save } = openBatch();
  await Promise.all(Array.from({ length: 250 }, (_, index) => save(String(index))));
  await save('later');
  expect(commits).toEqual([100, 200, 250, 251]);
});

test('a call that throws fails alone', async () => {
  const { store, save } = openBatch();
  const outcomes = await Promise.allSettled([save('a'), save('b', new Error('A bug')), save('c')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(store.servers.scopes()).toEqual(['a', 'c']);
});

test('when the disk fails, nothing of the batch is saved and nobody is told that it was', async () => {
  const { store, save } = openBatch();
  const full = Object.assign(new Error('Full'), { code: 'SQLITE_FULL' });
  const outcomes = await Promise.allSettled([save('a'), save('b', full), save('c')]);
  expect(outcomes.map(({ reason }) => reason)).toEqual([full, full, full]);
  expect(store.servers.scopes()).toEqual([]);
});
