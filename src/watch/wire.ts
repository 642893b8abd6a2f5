// What the watch page is sent.
import type { Cue } from '../games/animation.ts';
import type { Changes } from '../games/recording.ts';
import type { Catalogue } from '../language/catalogues.ts';

/** What goes with a session's snapshot, in the server's language. It is worked out when it is sent, and never stored. */
export interface Card {
  gameId: string;
  /** Plain text. */
  title: string;
  /** Markdown. */
  caption: string;
  names: Record<string, string>;
  isOver: boolean;
  /** Unix milliseconds. */
  countdownTo?: number;
  /** For a session with no recording: its board's markdown, and the version of its picture if it has one. */
  board?: { text: string; pictureVersion?: number };
}

export interface SessionNews {
  id: number;
  card?: Changes;
  snapshot?: Changes;
}

/** The first event of a connection holds everything, and each later one what has changed. */
export type WatchEvent =
  | { kind: 'start'; now: number; rootId: number; sessions: SessionNews[] }
  | { kind: 'news'; now: number; sessions: SessionNews[] }
  | { kind: 'full' };

export interface RecordedGame {
  rootId: number;
  gameIds: Record<number, string>;
  /** Oldest first. Empty if there is no recording that this release can play. */
  steps: [at: number, sessionId: number, changes: Changes][];
}

export type PageWords = { language: string } & Record<keyof Catalogue['watch']['page'], string>;

/** For the playground. */
export interface Sounds {
  cues: Cue[];
  /** A private game is heard only by its owner. */
  heardBy: { channelId: string } | { userId: string };
}
