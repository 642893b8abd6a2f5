// The page's WebSocket, and the state that is built from the server's events.
import { useEffect, useReducer } from 'preact/hooks';
import { Speaker } from '../../watch/page/sounds.ts';
import { byAge } from '../stand-in/snowflake.ts';
import type { Action, DemoServer, Result, ServerEvent, SharedState, TimedEvent } from '../wire.ts';
import { setClock } from './time.ts';

interface ConnectionState {
  readonly online: boolean;
  readonly demo: DemoServer | null;
  readonly shared: SharedState | null;
  readonly view: (ServerEvent & { kind: 'view' }) | null;
  readonly unread: readonly string[];
}

const reconnectDelayMs = 1000;
const offline: Result = { refusal: 'The playground is not running. Start it again, and this page will carry on.' };
const waiting = new Map<number, (result: Result) => void>();
let socket: WebSocket | undefined;
let lastRef = 0;
let speaker: Speaker | undefined;

/** Call it from a click, before which a browser allows no sound. */
export function setSound(isOn: boolean): void {
  speaker ??= new Speaker();
  speaker.setOn(isOn);
}

export function send(action: Action): Promise<Result> {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(offline);
  socket.send(JSON.stringify({ ref: ++lastRef, action }));
  return new Promise((resolve) => waiting.set(lastRef, resolve));
}

type Change = Exclude<ServerEvent, { kind: 'result' | 'sounds' }> | { kind: 'offline' };

function connect(onChange: (change: Change) => void): void {
  socket = new WebSocket(`ws://${location.host}/`);
  socket.onmessage = ({ data }): void => {
    const event: TimedEvent = JSON.parse(data);
    setClock(event.now);
    if (event.kind === 'result') {
      waiting.get(event.ref)?.(event.result);
      waiting.delete(event.ref);
    } else if (event.kind === 'sounds') speaker?.play(event.cues);
    else onChange(event);
  };
  socket.onclose = (): void => {
    for (const resolve of waiting.values()) resolve(offline);
    waiting.clear();
    onChange({ kind: 'offline' });
    setTimeout(connect, reconnectDelayMs, onChange);
  };
}

function reduce(state: ConnectionState, change: Change): ConnectionState {
  const { view, unread } = state;
  switch (change.kind) {
    case 'offline':
      return { ...state, online: false };
    case 'demo':
      return { ...state, online: true, demo: change.demo };
    case 'shared':
      return { ...state, shared: change.shared };
    case 'view':
      return { ...state, view: change, unread: unread.filter((id) => id !== change.channelId) };
    case 'unread':
      return { ...state, unread: [...new Set([...unread, change.channelId])] };
    case 'deleted':
    case 'message': {
      if (!view) return state;
      const changedId = change.kind === 'deleted' ? change.messageId : change.message.id;
      const others = view.messages.filter(({ id }) => id !== changedId);
      const messages = change.kind === 'deleted' ? others : [...others, change.message].sort(byAge);
      return { ...state, view: { ...view, messages } };
    }
  }
}

export function useConnection(): ConnectionState {
  const [state, onChange] = useReducer(reduce, { online: false, demo: null, shared: null, view: null, unread: [] });
  useEffect(() => connect(onChange), []);
  return state;
}
