// Watching a hall's games, as a browser does.
import { get } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { openHall } from './hall.ts';
import { textOf } from './messages.ts';

export const openWatchedHall = (options) => openHall({ ...options, env: { WATCH_PORT: '0', ...options?.env } });

export async function watchLink(hall, where = hall.channel, user = hall.ann) {
  return /<(http\S+)>/.exec(textOf((await hall.run(user, 'watch', {}, where)).message))[1];
}

/** `wire` is every byte that was sent, and `sessions` what a page would make of it. */
export async function openStream(link) {
  const response = await new Promise((resolve, reject) => get(`${link}/events`, resolve).on('error', reject));
  const stream = { wire: '', events: [], sessions: {}, isClosed: false, response, close: () => response.destroy() };
  let unread = '';
  response.setEncoding('utf8').on('data', (text) => {
    stream.wire += text;
    const blocks = (unread + text).split('\n\n');
    unread = blocks.pop();
    for (const event of blocks
      .filter((block) => block.startsWith('data: '))
      .map((block) => JSON.parse(block.slice(6)))) {
      stream.events.push(event);
      for (const { id, card, snapshot } of event.sessions ?? []) {
        const before = stream.sessions[id];
        stream.sessions[id] = { card: { ...before?.card, ...card }, snapshot: { ...before?.snapshot, ...snapshot } };
      }
    }
  });
  response.on('error', () => {}).on('close', () => Object.assign(stream, { isClosed: true }));
  onTestFinished(stream.close);
  await expect.poll(() => stream.events.length).toBeGreaterThan(0);
  return stream;
}

export const recordingAt = async (link) => (await fetch(`${link}/recording`)).json();

export const statusOf = async (url, options) => (await fetch(url, options)).status;
