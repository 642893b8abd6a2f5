// A control's `custom_id` says all there is to know about a press, so buttons outlive the process that drew them.
// Old messages keep theirs for good: add forms here, but never change one.
import type { Intent } from '../../games/view.ts';

/** The session that a view shows, and the panel if it is one. */
export interface Origin {
  sessionId: number;
  gameId: string;
  panel?: string;
}

export type Press =
  /** `action` is missing for a menu, whose chosen value holds it. */
  | { kind: 'act'; sessionId: number; panel: string | undefined; action: string | undefined }
  | { kind: 'panel'; sessionId: number; panel: string; fromPanel: string | undefined; page?: number }
  | { kind: 'form'; sessionId: number; panel?: string }
  | { kind: 'rematch'; sessionId: number; gameId: string }
  | { kind: 'clip'; sessionId: number }
  | { kind: 'dismiss' }
  | { kind: 'command'; command: string; args: string[] };

const DISMISS_ID = 'dismiss';

export function commandId(command: string, args: readonly string[]): string {
  return ['cmd', command, ...args].join(':');
}

export function menuId(origin: Origin, row: number): string {
  return `pick:${origin.sessionId}:${origin.panel ?? ''}:${row}`;
}

export function intentId(intent: Intent<unknown>, origin: Origin | undefined): string {
  if ('command' in intent) return commandId(intent.command, intent.args);
  if ('dismiss' in intent) return DISMISS_ID;
  if (!origin) throw new Error('Only a view of a session can hold game controls');
  const { sessionId, gameId, panel = '' } = origin;
  if ('act' in intent) return `act:${sessionId}:${intent.opens ?? panel}:${JSON.stringify(intent.act)}`;
  if ('panel' in intent) {
    const { page } = intent;
    return page === undefined
      ? `open:${sessionId}:${panel}:${intent.panel}`
      : `page:${sessionId}:${intent.panel}:${page}`;
  }
  if ('form' in intent) return panel ? `form:${sessionId}:${panel}` : `form:${sessionId}`;
  if ('clip' in intent) return `clip:${sessionId}`;
  return `again:${sessionId}:${gameId}`;
}

export function readCustomId(customId: string): Press | undefined {
  if (customId === DISMISS_ID) return { kind: 'dismiss' };
  const [prefix, subject = '', ...rest] = customId.split(':');
  if (prefix === 'cmd') return { kind: 'command', command: subject, args: rest };
  if (!/^\d{1,15}$/.test(subject)) return undefined;
  const sessionId = Number(subject);
  const panel = rest[0] || undefined;
  const tail = rest.slice(1).join(':');
  switch (prefix) {
    case 'act':
      return { kind: 'act', sessionId, panel, action: tail };
    case 'pick':
      return { kind: 'act', sessionId, panel, action: undefined };
    case 'open':
      return { kind: 'panel', sessionId, panel: tail, fromPanel: panel };
    case 'page':
      return { kind: 'panel', sessionId, panel: panel ?? '', fromPanel: panel, page: Number(tail) || 1 };
    case 'form':
      return { kind: 'form', sessionId, panel };
    case 'clip':
      return { kind: 'clip', sessionId };
    case 'again':
      return { kind: 'rematch', sessionId, gameId: rest[0] ?? '' };
    default:
      return undefined;
  }
}
