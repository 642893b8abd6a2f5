// The contract between a game and the rest of Goldhall. A game is a few synchronous functions over plain JSON:
// the referee loads the state, calls one of them, saves the state, and only then tells Discord.
import type { ZodType } from 'zod';
import type { Catalogue, Translatable } from '../language/catalogues.ts';
import type { Calendar } from './calendar.ts';
import type { CrowdForm, Rounds, Series } from './crowd.ts';
import type { Player } from './player.ts';
import type { Random } from './random.ts';
import type { Ranking, Result } from './ranking.ts';
import type { Recording } from './recording.ts';
import type { Form, View } from './view.ts';

/** The shapes that one game works with, all of them plain JSON. */
export interface GameTypes {
  state: unknown;
  options: unknown;
  /** Actions are stored in button ids, so they must be short, hold no secret, and never change shape. */
  action: unknown;
  event: unknown;
  refusal: unknown;
  /** What a result records besides winning or losing. */
  facts: unknown;
  /** A player's totals on the game's leaderboard. */
  tally: unknown;
  /** What a player carries from one session to the next in a server. */
  career: unknown;
}

/** What a game stores beyond a session. */
export type RecordPart = 'facts' | 'tally' | 'career';

export interface Context {
  /** Milliseconds on this session's own clock, which stops while the game is paused or the bot is down. */
  now: number;
  /** Saved with the session, so a restart changes no roll. */
  random: Random;
  /** The server's setting for how long a turn waits for a person. */
  turnTimeoutMs: number;
  /** Set for an action on a paused game, for which no wait can pass. */
  paused?: boolean;
  /** Only for a game with a `series`. */
  rounds?: Rounds;
}

export interface StartContext<Career> extends Context {
  /** The server's calendar day, counted from 1970. */
  day: number;
  /** The server's calendar. Defaults to UTC. */
  calendar?: Calendar;
  career: Career | undefined;
  /** The host has Manage Server or Manage Events. */
  isOrganiser?: boolean;
  /** For a daily game: the host has played today and then deleted their data, so `career` no longer shows it. */
  hasPlayedToday?: boolean;
  /** Random numbers that are the same all day for this host in this server, and that nobody can predict. */
  dailyRandom(): Random;
}

export interface ViewContext {
  now: number;
  paused: boolean;
  /** The readers' language, for `wordsFor`. */
  language?: string;
  /** Turns a time on the session's clock into Unix milliseconds, for countdowns. */
  toUnixMs(sessionMs: number): number;
  /** The server's calendar. Defaults to UTC. */
  calendar?(): Calendar;
  /** Set for a board that only its player sees. */
  isPrivate?: boolean;
  /** For a panel with several pages, the one that was asked for. */
  page?: number;
  /** Every game that the bot has, for a view that shows others. */
  games?: readonly Game[];
}

export interface Refused<Refusal> {
  refusal: Refusal;
}

/** A `notice` is explained to the player in private, for an action whose effect the board does not show them. */
export type Step<Event, Refusal> = { events: Event[]; notice?: Refusal } | Refused<Refusal>;

/**
 * Who a session belongs to. Each slot holds one live session of each game: `channel` is shared by a channel, `player`
 * belongs to one player in one channel, and `private` belongs to one player, who can resume it from any channel of the
 * server.
 */
export type Slot = 'channel' | 'player' | 'private';

/**
 * `expired`: nobody came back, which counts as quitting. `stopped`: someone else ended it, which counts for nothing.
 */
export type CloseReason = 'expired' | 'stopped';

/** How long a session waits for its players before it pauses, and before it closes. */
export interface Patience {
  /** How long after the last action the session's clock stops. Null where nothing happens by itself. */
  pauseAfterMs: number | null;
  /** How long after the last action the session closes. Null for never. */
  expireAfterMs: number | null;
  /** Set once every player is away. The session pauses at once, and after this long a new game may replace it. */
  holdsSlotMs?: number;
}

/** An extra view of a session, such as a review or a controller. Pressing one of its actions redraws it in place. */
export interface Panel<T extends GameTypes> {
  /** Panels are private to whoever opened them, unless this is set. */
  isPublic?: boolean;
  /** For a public panel that a session posts only once, however often it is asked for. */
  isPostedOnce?: boolean;
  /** An action played for whoever opens the panel, for example to mark them as active. A refusal is ignored. */
  onOpen?: T['action'];
  view(state: T['state'], viewer: Player, context: ViewContext): View<T['action']> | Refused<T['refusal']>;
  /** Return false if the pressed panel is out of date. It is then redrawn, and the action is not played. */
  admits?(state: T['state'], viewer: Player, action: T['action'], context: ViewContext): boolean;
  /** How many things the viewer is waiting for, such as queued presses. The panel is redrawn whenever this falls. */
  pendingUpdates?(state: T['state'], viewer: Player): number;
}

/** Append-only: entry n converts format n to format n + 1. Adding one makes a new storage format. */
export type Upgrades = readonly ((saved: unknown) => unknown)[];

/** The upgrade to a format that only allows more, such as an optional field. It keeps older releases from reading it. */
export const unchanged: Upgrades[number] = (saved) => saved;

/** What happens in a game. Rules use no text, markdown or pictures. */
export interface Rules<T extends GameTypes> {
  /** Stored in rows and button ids, so it never changes. */
  id: string;
  schemas: { state: ZodType<T['state']>; action: ZodType<T['action']> } & { [Part in RecordPart]?: ZodType<T[Part]> };
  /** Upgrades of the saved state. */
  upgrades: Upgrades;
  recordUpgrades?: Partial<Record<RecordPart, Upgrades>>;
  /** What the start button in `/help` plays. */
  defaultOptions: T['options'];

  slot(options: T['options']): Slot;
  /** Lets a server make its `player` slot a `private` one. Only for a game in which nothing happens by itself. */
  mayBePrivate?: boolean;
  start(
    options: T['options'],
    host: Player,
    context: StartContext<T['career']>,
  ): { state: T['state'] } | Refused<T['refusal']>;
  /** Changes `state` in place, or refuses and leaves it as it was. A CPU's move comes through here too. */
  act(state: T['state'], player: Player, action: T['action'], context: Context): Step<T['event'], T['refusal']>;
  /** When `tick` should next run, or null if the game only waits. */
  dueAt(state: T['state']): number | null;
  /** Plays what is due, in place. Afterwards `dueAt` must be in the future: a late tick does not catch up. */
  tick(state: T['state'], context: Context): T['event'][];
  patience(state: T['state']): Patience;
  /**
   * Whether this player unpauses the session and restarts its `patience` timers, by trying `action` or, without one, by
   * asking to see the game. By default anyone does. A session stays paused while its `patience` has `holdsSlotMs`.
   */
  keepsAwake?(state: T['state'], playerId: string, action?: T['action']): boolean;
  /** Whether the player is in the game now. Where they could mean several games, their commands go to such a one. */
  hasSeat?(state: T['state'], playerId: string): boolean;
  /** The person whom other people are waiting for, to ping where the server wants that. */
  awaited?(state: T['state']): { playerId: string; turn: number } | null;
  /** Ends a live session early, in place. */
  close(state: T['state'], reason: CloseReason, context: Context): void;
  /** Takes a person out of a live session, since they are barred or their data is being deleted. */
  dismiss(state: T['state'], playerId: string, context: Context): void;
  /**
   * This person's own moves, for their export. It holds nothing of anyone else, and nothing that is hidden from them.
   * There, as in facts and careers, a number called `day` or ending in `Day` is shown as a date.
   */
  movesOf?(state: T['state'], playerId: string): object;
  /** A result's facts for its player's export, where they hold something of anyone else. */
  exportedFacts?(facts: T['facts']): object;
  /** Null while the game is live; then at most one result for each person. */
  outcome(state: T['state']): Result<T['facts']>[] | null;
  /** The options for playing again after this finished session. */
  rematch(state: T['state']): T['options'];
}

export interface GameTexts {
  title: string;
  /** One sentence for `/help`. */
  pitch: string;
}

/**
 * How a game is shown. Each `t` is the catalogue of the reader's language, and a game of plain strings can ignore it.
 */
export interface Presentation<T extends GameTypes> extends Translatable<GameTexts> {
  emoji: string;
  /** The slash command that shows a running session again, such as `/gold show`. */
  showCommand: string;
  /** The board. Everyone who can see its message may see all of it. */
  view(state: T['state'], context: ViewContext): View<T['action']>;
  /** The message for the person who was refused. Null ignores the press without a message. */
  explain(refusal: T['refusal'], t: Catalogue): string | null;
  /** True for a repeat, such as Join when seated. The press gets no message, which would only scroll the board away. */
  isHarmless?(refusal: T['refusal']): boolean;
  /** A second way to play, which `/help` has a button for. */
  variant?: { options: T['options']; label(t: Catalogue): string };
  panels?: Record<string, Panel<T>>;
  /** True while moves are made only on private panels. Chat then moves the board less often, since it hides them. */
  isPlayedOnPads?(state: T['state']): boolean;
  form?(state: T['state'], player: Player, t: Catalogue): Form | Refused<T['refusal']>;
}

export interface DuelForm<State> {
  /** Returns a game that has already begun, and that nobody else can join. The challenger comes first. */
  begin(players: readonly [Player, Player], context: Context): State;
  /**
   * Set where the two play in private, each when they like. A move then does not redraw the shared board until the end,
   * the game goes on even if that board cannot be written, and it can begin only as a duel. `view` must still leave out
   * their secrets, since anyone can ask to see or watch the game.
   */
  isPlayedApart?: boolean;
}

export interface Game<T extends GameTypes = GameTypes> extends Rules<T>, Presentation<T> {
  ranking: Ranking<T['facts'], T['tally']>;
  /** Gives it a replay and a clip, if it also has an entry in `animations.ts`. Otherwise the watch page shows its board. */
  recording?: Recording<T['state']>;
  /** Lets a game night play it. */
  crowd?: CrowdForm<T['state'], Context>;
  /** Lets one person challenge another to it. */
  duel?: DuelForm<T['state']>;
  /** Set for a game whose rounds are other games, such as a game night. */
  series?: Series<T['state'], Context>;
  /** What a player carries between sessions, such as a streak. */
  career?: {
    /** Called for every result, ranked or not. */
    advance(career: T['career'] | undefined, result: Result<T['facts']>): T['career'];
    /** The days in a row that the player had kept up when today began, for a recap. They may have played `latest` since. */
    streakOn?(today: number, career: T['career'], latest?: T['state']): number;
    /** The career as if this day, which was cut short or lost to an outage, had not been missed. */
    excuse?(career: T['career'], day: number): T['career'];
    /** A line for `/profile`. */
    describe(career: T['career'] | undefined, today: number, t: Catalogue): string;
  };
}

export function isRefused<Refusal>(step: object | Refused<Refusal>): step is Refused<Refusal> {
  return 'refusal' in step;
}
