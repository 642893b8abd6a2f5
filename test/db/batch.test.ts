import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../src/db/open.ts';
import { createStore } from '../../src/db/store.ts';

function openBatch() {
  const store = createStore(openDatabase(':memory:', []));
  const commits = [];
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const noteCommit = () => {
    const count = store.servers.scopes().length;
    if (commits.at(-1) !== count) commits.push(count);
  };
  const save = (scope, error) =>
    store.batch(() =>
      store.transaction(() => {
        store.servers.register(scope);
        store.afterCommit(noteCommit);
        if (error) throw error;
        return scope;
      }),
    );
  return { store, commits, save, clock };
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

test('slow calls are committed a few at a time', async () => {
  const { store, commits, save, clock } = openBatch();
  const slowly = (scope) => [save(scope), store.batch(() => clock.mockReturnValue(performance.now() + 10))];
  await Promise.all([...'abcdefg'].flatMap(slowly));
  expect(commits).toEqual([3, 6, 7]);
});

test('a disk failure that one call catches still fails the others, whose work it may have undone', async () => {
  const { store, commits, save } = openBatch();
  const full = Object.assign(new Error('Full'), { code: 'SQLITE_FULL' });
  const fail = () => {
    throw full;
  };
  const catching = () => store.batch(() => expect(() => store.transaction(fail)).toThrow(full));
  await expect(Promise.all([save('a'), catching()])).rejects.toBe(full);
  expect([store.servers.scopes(), commits]).toEqual([[], []]);

  const outcomes = await Promise.allSettled([save('a', full), store.batch(() => 'only read')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
});

test('a call that only reads takes no lock', async () => {
  const { store } = openBatch();
  expect(await store.batch(() => store.db.inTransaction)).toBe(false);
});

test('after a slow sync the next commit waits as long again, and takes all that came meanwhile', async () => {
  const { store, commits, save, clock } = openBatch();
  await store.write(() => store.afterCommit(() => clock.mockReturnValue(50)));
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const first = save('a');
  await new Promise(setImmediate);
  const second = save('b');
  expect(commits).toEqual([]);
  vi.advanceTimersByTime(50);
  await Promise.all([first, second]);
  expect(commits).toEqual([2]);
});
