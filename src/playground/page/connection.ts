// The page's WebSocket, and the state that its news adds up to.

import { useEffect, useReducer } from 'preact/hooks';
import { byAge } from '../stand-in/snowflake.ts';
import type { Ask, Cast, DatedNews, News, Result, Switches } from '../wire.ts';
import { setClock } from './time.ts';

export interface Known {
  readonly online: boolean;
  readonly cast: Cast | null;
  readonly switches: Switches | null;
  readonly view: (News & { kind: 'view' }) | null;
  readonly unread: readonly string[];
}

const reconnectDelayMs = 1000;
const offline: Result = { refusal: 'The playground is not running. Start it again, and this page will carry on.' };
const waiting = new Map<number, (result: Result) => void>();
let socket: WebSocket | undefined;
let lastRef = 0;

export function send(ask: Ask): Promise<Result> {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(offline);
  socket.send(JSON.stringify({ ref: ++lastRef, ask }));
  return new Promise((resolve) => waiting.set(lastRef, resolve));
}

type Change = Exclude<News, { kind: 'result' }> | { kind: 'offline' };

function connect(onChange: (change: Change) => void): void {
  socket = new WebSocket(`ws://${location.host}/`);
  socket.onmessage = ({ data }): void => {
    const news: DatedNews = JSON.parse(data);
    setClock(news.now);
    if (news.kind === 'result') {
      waiting.get(news.ref)?.(news.result);
      waiting.delete(news.ref);
    } else onChange(news);
  };
  socket.onclose = (): void => {
    for (const resolve of waiting.values()) resolve(offline);
    waiting.clear();
    onChange({ kind: 'offline' });
    setTimeout(connect, reconnectDelayMs, onChange);
  };
}

function after(known: Known, change: Change): Known {
  const { view, unread } = known;
  switch (change.kind) {
    case 'offline':
      return { ...known, online: false };
    case 'cast':
      return { ...known, online: true, cast: change.cast };
    case 'switches':
      return { ...known, switches: change.switches };
    case 'view':
      return { ...known, view: change, unread: unread.filter((id) => id !== change.channelId) };
    case 'unread':
      return { ...known, unread: [...new Set([...unread, change.channelId])] };
    case 'deleted':
    case 'message': {
      if (!view) return known;
      const changedId = change.kind === 'deleted' ? change.messageId : change.message.id;
      const others = view.messages.filter(({ id }) => id !== changedId);
      const messages = change.kind === 'deleted' ? others : [...others, change.message].sort(byAge);
      return { ...known, view: { ...view, messages } };
    }
  }
}

export function useConnection(): Known {
  const [known, onChange] = useReducer(after, { online: false, cast: null, switches: null, view: null, unread: [] });
  useEffect(() => connect(onChange), []);
  return known;
}
