// A tab of the playground's page, without the browser.
import { expect } from 'vitest';
import { WebSocket } from 'ws';

export async function openTab({ pageUrl }, memberIndex = 0) {
  const socket = new WebSocket(pageUrl);
  const news = [];
  socket.on('message', (text) => news.push(JSON.parse(text)));
  const newest = (kind) => news.findLast((it) => it.kind === kind);
  let lastRef = 0;
  const ask = async (request) => {
    socket.send(JSON.stringify({ ref: ++lastRef, action: request }));
    await expect.poll(() => newest('result')?.ref).toBe(lastRef);
    return newest('result').result;
  };
  await expect.poll(() => newest('demo')).toBeDefined();
  const { demo } = newest('demo');
  const view = (channel = demo.channels[0]) =>
    ask({ kind: 'view', userId: demo.members[memberIndex].id, channelId: channel.id });
  await view();
  return { socket, news, newest, demo, ask, view, ping: () => ask({ kind: 'run', name: 'ping', values: {} }) };
}

export const daysAhead = (timeMs) => Math.abs(Math.round((timeMs - Date.now()) / 86_400_000));
