import { expect, test } from 'vitest';
import { createPictureQueue } from '../../src/pictures/queue.ts';
import { Uplink } from '../../src/pictures/uplink.ts';

const PICTURE = { backdrop: { key: 'plain' } };

/** A queue on a pretend machine, where only drawing takes time. */
function openStudio(drawMs) {
  const machine = { drawMs, nowMs: 0, busyMs: 0 };
  let last = { ...machine };
  const utilisation = () => {
    const share = (machine.busyMs - last.busyMs) / (machine.nowMs - last.nowMs);
    last = { ...machine };
    return share;
  };
  const now = () => machine.nowMs;
  const pictureQueue = createPictureQueue(new Uplink(now), { now, utilisation }, async (picture, packing) => {
    machine.packing = packing;
    machine.nowMs += machine.drawMs;
    machine.busyMs += machine.drawMs;
    if (picture.isSpoilt) throw new Error('Out of ink');
    return Buffer.from('png');
  });

  /** Each board asks once a second. Gives each board's frames as a string of P for picture and t for text. */
  async function play(boards, seconds) {
    const frames = Array.from({ length: boards }, () => []);
    const beganAt = machine.nowMs;
    let waiting = 0;
    for (let asked = 0; asked < boards * seconds; asked++) {
      const dueAt = beganAt + (asked * 1000) / boards;
      while (waiting > 0 && machine.nowMs < dueAt) await new Promise(setImmediate);
      machine.nowMs = Math.max(machine.nowMs, dueAt);
      waiting++;
      const frame = pictureQueue.render(PICTURE, String(asked % boards)).finally(() => waiting--);
      frames[asked % boards].push(frame.then((png) => (png ? 'P' : 't')));
    }
    return Promise.all(frames.map(async (board) => (await Promise.all(board)).join('')));
  }
  return { pictureQueue, machine, play };
}

test('every board gets its picture while there is time, even at nine tenths of it', async () => {
  expect(new Set(await openStudio(5).play(180, 5))).toEqual(new Set(['PPPPP']));
});

test('under steady overload a board changes to text at most once, and the time there is goes on pictures', async () => {
  const boards = await openStudio(5).play(400, 30);
  expect(boards.filter((frames) => !/^P*t*$/.test(frames))).toEqual([]);
  const kept = boards.filter((frames) => frames.endsWith('P')).length;
  expect(kept).toBeGreaterThanOrEqual(150);
  expect(kept).toBeLessThanOrEqual(200);
});

test('pictures come back when there is time again, and stay', async () => {
  const { machine, play } = openStudio(20);
  expect((await play(100, 5)).join('')).toContain('t');
  machine.drawMs = 2;
  expect((await play(100, 15)).filter((frames) => !/^t{0,5}P+$/.test(frames))).toEqual([]);
});

test('a board that begins during overload does not take the picture of one under way', async () => {
  const { pictureQueue, play } = openStudio(20);
  await play(100, 5);
  expect(await pictureQueue.render(PICTURE, 'new')).toBeNull();
});

test('a hiccup sheds nothing, but no picture is waited for past half of the time to answer', async () => {
  const { pictureQueue, machine } = openStudio(5);
  const patient = pictureQueue.render(PICTURE, 'a');
  machine.nowMs += 1000;
  expect(await patient).not.toBeNull();
  const overdue = pictureQueue.render(PICTURE, 'a');
  machine.nowMs += 1600;
  expect(await overdue).toBeNull();
});

test('pictures that fail hold up no others', async () => {
  const { pictureQueue } = openStudio(1);
  const failures = Array.from({ length: 10 }, () =>
    pictureQueue.render({ ...PICTURE, isSpoilt: true }, 'a').catch(String),
  );
  expect(await pictureQueue.render(PICTURE, 'b')).not.toBeNull();
  expect(new Set(await Promise.all(failures))).toEqual(new Set(['Error: Out of ink']));
});

test('closing leaves nobody waiting', async () => {
  const { pictureQueue } = openStudio(1);
  const waiting = pictureQueue.render(PICTURE, 'a');
  pictureQueue.close();
  expect(await waiting).toBeNull();
});

test('pictures are packed small at a calm pace, and quickly in a rush', async () => {
  const { machine, play } = openStudio(1);
  await play(20, 3);
  expect(machine.packing).toBe('small');
  await play(50, 1);
  expect(machine.packing).toBe('quick');
});

test('a turn of the event loop draws several quick pictures, but only one slow one', async () => {
  async function drawnInATurn(drawMs) {
    const { pictureQueue, machine } = openStudio(drawMs);
    await pictureQueue.render(PICTURE, 'to learn its size');
    machine.busyMs = 0;
    for (const board of 'abcdefg') void pictureQueue.render(PICTURE, board);
    await new Promise(setImmediate);
    pictureQueue.close();
    return machine.busyMs / drawMs;
  }
  expect([await drawnInATurn(2), await drawnInATurn(20)]).toEqual([4, 1]);
});

test('pictures leave a turn that is long already, but not the one after it', async () => {
  const { pictureQueue, machine } = openStudio(1);
  void pictureQueue.render(PICTURE, 'a');
  const drawnMs = [];
  for (let turn = 0; turn < 2; turn++) {
    machine.nowMs += 30;
    await new Promise(setImmediate);
    drawnMs.push(machine.busyMs);
  }
  expect(drawnMs).toEqual([0, 1]);
});

test('a picture that a press waits for goes before those of edits', async () => {
  const { pictureQueue } = openStudio(1);
  const drawn = [];
  const order = (board, msLeft?) => pictureQueue.render(PICTURE, board, msLeft).then(() => drawn.push(board));
  await Promise.all([order('edit'), order('press', 3000)]);
  expect(drawn).toEqual(['press', 'edit']);
});
