import { Writable } from 'node:stream';
import { expect, test } from 'vitest';
import { Feed } from '../../src/watch/feed.ts';

test('a viewer who stops reading is dropped, and the others get everything', () => {
  let received = 0;
  const stalled = new Writable({ write() {} });
  const quick = new Writable({
    write(bytes, _encoding, done) {
      received += bytes.length;
      done();
    },
  });
  const feed = new Feed(undefined, undefined, 1);
  for (const viewer of [stalled, quick]) feed.viewers.add(viewer);
  for (let event = 0; event < 100; event++) feed.send('x'.repeat(10_000));
  expect([stalled.destroyed, quick.destroyed, received]).toEqual([true, false, 1_000_000]);
  expect(stalled.writableLength).toBeLessThan(300_000);
});
