// The real picture queue on the stand-in's uplink, with a fake clock and pictures that are only a size.
import { vi } from 'vitest';
import { createPictureQueue } from '../../src/pictures/queue.ts';
import { Uplink } from '../../src/pictures/uplink.ts';
import { crossing, SimulatedUplink } from '../../src/playground/stand-in/uplink.ts';

const TEXT_BYTES = 2500;
const settled = () => Promise.resolve().then(() => new Promise(process.nextTick));
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** `line` is the uplink's settings, and `discordMs` what Discord takes over a picture once it has it. */
export function openLine(line) {
  vi.useFakeTimers();
  const now = () => performance.now();
  const [uplink, wire, idleConnections] = [new Uplink(now), new SimulatedUplink(), []];
  const queue = createPictureQueue(uplink, { now, utilisation: () => 0.2 }, async ({ bytes }) => ({ length: bytes }));

  /** One frame, from its cause at Discord until Discord has it. */
  async function frame(board, { bytes = 60_000, isEdit = false, lateMs = 0 } = {}) {
    const causedAt = now();
    await sleep(line.roundTripMs / 2 + lateMs);
    const picture = { bytes, backdrop: { key: String(bytes) } };
    const png = await queue.render(picture, String(board), isEdit ? undefined : 3000 - lateMs);
    const size = TEXT_BYTES + (png?.length ?? 0);
    return uplink.carry(size, async () => {
      const connection = idleConnections.pop() ?? {};
      await wire.carry(line, connection, size);
      const tookMs = now() - causedAt;
      if (png && line.discordMs) await sleep(line.discordMs);
      await crossing(line);
      idleConnections.push(connection);
      return { board, isEdit, mark: png ? 'P' : 't', tookMs };
    });
  }

  async function finish(promise) {
    // Vitest's own way spends a real turn of the event loop on each timer.
    for (await settled(); vi.getTimerCount() > 0; await settled()) vi.advanceTimersToNextTimer();
    return promise;
  }

  /** So many frames a second, each board having one every `gap` seconds. Gives each board's frames as a string of P for picture and t for text. */
  async function play(rate, seconds, { gap = 1, optionsOf = (_board) => ({}) } = {}) {
    const count = rate * gap;
    async function press() {
      const [beganAt, pending] = [now(), []];
      for (let at = 0; at < rate * seconds; at++) {
        await sleep(beganAt + (at * 1000) / rate - now());
        // The bot writes one frame of a board at a time.
        const before = pending[at - count] ?? Promise.resolve();
        pending.push(before.then(() => frame(at % count, optionsOf(at % count))));
      }
      return Promise.all(pending);
    }
    const frames = await finish(press());
    const boards = Array.from({ length: count }, () => '');
    for (const { board, mark } of frames) boards[board] += mark;
    return {
      boards,
      worstMs: Math.max(...frames.filter(({ isEdit }) => !isEdit).map(({ tookMs }) => tookMs)),
      share: frames.filter(({ mark }) => mark === 'P').length / frames.length,
      mostSwitches: Math.max(...boards.map((marks) => marks.match(/P+|t+/g).length - 1)),
    };
  }
  return { uplink, play, frame: (...args) => finish(frame(...args)) };
}
