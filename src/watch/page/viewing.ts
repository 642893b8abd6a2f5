// All that the page knows: the live game as it arrives, and its recording once it is over.
import type { Cue, Moment } from '../../games/animation.ts';
import { Playback } from '../playback.ts';
import { LONG_AGO, Track } from '../track.ts';
import type { Card, PageWords, RecordedGame, SessionNews, WatchEvent } from '../wire.ts';
import { Speaker } from './sounds.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8];
const RETRY_MS = { offline: 1500, full: 10_000 };
const TICKING_SECONDS = 5;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const linkPath = location.pathname;

export interface Shown {
  id: number;
  card: Card;
  track: Track | undefined;
  moment: Moment | undefined;
}

export class Viewing {
  words: PageWords | undefined;
  status: 'offline' | 'online' | 'full' | 'gone' = 'offline';
  /** `none` where the game is over and cannot be played back. */
  playback: Playback | 'none' | undefined;
  isPlaying = false;
  speed = 1;
  isSoundOn = false;
  /** False until the recording is used, so that a game which ends live can play out its last move. */
  #showsPlayback = false;
  #speaker: Speaker | undefined;
  #rootId = 0;
  #aheadMs = 0;
  #lastSecond: number | undefined;
  readonly #cards = new Map<number, Card>();
  readonly #tracks = new Map<number, Track>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Tries again until it is told that the link has stopped working. */
  async connect(): Promise<void> {
    const answer = await fetch(`${linkPath}/words`).catch(() => undefined);
    if (answer?.status === 404) {
      this.#cards.clear();
      return this.#setStatus('gone');
    }
    const words = answer?.ok ? await answer.json().catch(() => undefined) : undefined;
    if (!words) return this.#retry('offline');
    this.words = words;
    const events = new EventSource(`${linkPath}/events`);
    let isFull = false;
    events.addEventListener('message', ({ data }) => {
      const event: WatchEvent = JSON.parse(data);
      if (event.kind === 'full') isFull = true;
      else this.#receive(event);
    });
    // The browser's own retries stop at the first error from a proxy.
    events.addEventListener('error', () => {
      events.close();
      this.#retry(isFull ? 'full' : 'offline');
    });
  }

  /** Plays a recording that needs no server. */
  open(card: Card, recorded: RecordedGame): void {
    this.#rootId = recorded.rootId;
    this.#cards.set(recorded.rootId, card);
    this.playback = new Playback(recorded);
    this.#showsPlayback = true;
    this.isPlaying = !reducedMotion.matches;
    this.#onChange();
  }

  /** Stops showing what was opened. */
  close(): void {
    this.playback = undefined;
    this.isPlaying = false;
  }

  /** Call it from a click or a key. */
  setSound(isOn: boolean): void {
    if (isOn) this.#speaker ??= new Speaker();
    this.#speaker?.setOn(isOn);
    this.isSoundOn = isOn;
    this.#onChange();
  }

  /** Does something with the recording, which is shown from then on. */
  control(change: (playback: Playback) => void): void {
    if (!(this.playback instanceof Playback)) return;
    this.#showsPlayback = true;
    change(this.playback);
    this.#onChange();
  }

  /** Call it before each drawing. */
  advance(byMs: number): void {
    const { playback } = this;
    if (playback instanceof Playback && this.isPlaying) {
      this.#play(playback.advance(byMs * this.speed), this.speed);
      this.isPlaying = playback.timeMs < playback.durationMs;
    }
    const second = this.secondsLeft();
    const isDue = second !== undefined && second <= TICKING_SECONDS && second === (this.#lastSecond ?? 0) - 1;
    if (isDue) this.#play([{ sound: 'tick', pitch: Number(second === 0) }]);
    this.#lastSecond = second;
  }

  session(id: number = this.#rootId): Shown | undefined {
    const card = this.#cards.get(id);
    const playback = this.#showsPlayback && this.playback instanceof Playback ? this.playback : undefined;
    const found = (playback?.tracks ?? this.#tracks).get(id);
    const track = found?.isEmpty ? undefined : found;
    const nowMs = reducedMotion.matches ? Infinity : (playback?.timeMs ?? performance.now());
    return card && { id, card, track, moment: track?.at(nowMs) };
  }

  /** The rounds that a night is playing, or else the game itself. */
  onScreen(): Shown[] {
    const root = this.session();
    const rounds = root?.moment?.part<number[]>('rounds')?.value.flatMap((id) => this.session(id) ?? []) ?? [];
    return rounds.length > 0 || !root ? rounds : [root];
  }

  secondsLeft(): number | undefined {
    const times = this.onScreen().flatMap(({ card }) => card.countdownTo ?? []);
    if (times.length === 0 || this.status !== 'online') return undefined;
    return Math.max(0, Math.ceil((Math.max(...times) - Date.now() - this.#aheadMs) / 1000));
  }

  #play(cues: Cue[], speed = 1): void {
    this.#speaker?.play(cues, speed);
  }

  #setStatus(status: Viewing['status']): void {
    this.status = status;
    this.#onChange();
  }

  #retry(status: keyof typeof RETRY_MS): void {
    this.#setStatus(status);
    setTimeout(() => this.connect(), RETRY_MS[status]);
  }

  #take({ id, card: changes, snapshot }: SessionNews, at: number): void {
    const parts = Object.entries({ ...this.#cards.get(id), ...changes }).filter(([, part]) => part !== null);
    const card = Object.fromEntries(parts) as unknown as Card;
    const track = this.#tracks.get(id) ?? new Track(card.gameId);
    this.#cards.set(id, card);
    this.#tracks.set(id, track);
    if (snapshot) this.#play(track.apply(snapshot, at));
  }

  #receive(event: Exclude<WatchEvent, { kind: 'full' }>): void {
    const isFirst = this.#rootId === 0;
    this.#aheadMs = event.now - Date.now();
    if (event.kind === 'start') {
      this.#rootId = event.rootId;
      this.#cards.clear();
      this.#tracks.clear();
    }
    for (const news of event.sessions) this.#take(news, event.kind === 'start' ? LONG_AGO : performance.now());
    if (this.#cards.get(this.#rootId)?.isOver && !this.playback) void this.#loadRecording(isFirst);
    this.#setStatus('online');
  }

  /** Someone who comes after the end has it played to them. */
  async #loadRecording(playsAtOnce: boolean): Promise<void> {
    const recorded: RecordedGame | undefined = await fetch(`${linkPath}/recording`)
      .then((answer) => answer.json())
      .catch(() => undefined);
    if (!recorded || this.playback) return;
    this.playback = recorded.steps.length > 0 ? new Playback(recorded) : 'none';
    if (this.playback instanceof Playback) {
      this.isPlaying = this.#showsPlayback = playsAtOnce && !reducedMotion.matches;
      if (!this.isPlaying) this.playback.jumpTo(this.playback.durationMs);
    }
    this.#onChange();
  }
}
