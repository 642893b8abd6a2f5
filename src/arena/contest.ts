// Plays a schedule's games, several at a time, so that the results are those of playing them one by one.
import { type GameOptions, type PlayedGame, playGame } from './game.ts';
import type { GameResult } from './outcomes.ts';
import type { PlannedGame } from './schedule.ts';

export const TRIES_TO_CONNECT = 3;

/** A program is withdrawn if it connects in none of its first games. Its later games wait until that is known. */
class Probation {
  isWithdrawn = false;
  readonly decided: Promise<void>;
  #decide = (): void => {};
  #triesGiven = 0;
  #triesFailed = 0;
  #hasPassed = false;

  constructor() {
    this.decided = new Promise((resolve) => {
      this.#decide = resolve;
    });
  }

  /** Call it in the order of the games. */
  takeTry(): boolean {
    return ++this.#triesGiven <= TRIES_TO_CONNECT;
  }

  note(hasConnected: boolean): void {
    this.#hasPassed ||= hasConnected;
    this.isWithdrawn = !this.#hasPassed && ++this.#triesFailed >= TRIES_TO_CONNECT;
    if (this.#hasPassed || this.isWithdrawn) this.#decide();
  }
}

export interface ContestListeners {
  /** As each game ends, or is left out for want of entrants. */
  onPlayed(game: PlayedGame | undefined): void;
  /** In the order of the schedule. */
  onResult(result: GameResult): void;
}

/** Gives the entrants who were withdrawn. After an abort it resolves once every program has been stopped. */
export async function runContest(
  schedule: Iterable<PlannedGame>,
  options: GameOptions,
  jobs: number,
  listeners: ContestListeners,
): Promise<number[]> {
  const { entrants, signal } = options;
  const probations = entrants.map((entrant) => ('argv' in entrant ? new Probation() : undefined));
  const isWithdrawn = (entrant: number): boolean => probations[entrant]?.isWithdrawn === true;
  const planned = schedule[Symbol.iterator]();
  /** In the order of the schedule, from the oldest game whose result has not been passed on. */
  const pending: { isDone: boolean; result?: GameResult }[] = [];
  const passOnAll = (): void => {
    for (const probation of probations) if (!probation?.isWithdrawn) probation?.note(true);
  };

  async function play(game: PlannedGame): Promise<PlayedGame | undefined> {
    const onTrial = game.seats.filter((entrant) => probations[entrant]?.takeTry());
    const others = game.seats.filter((entrant) => !onTrial.includes(entrant));
    await Promise.all(others.map((entrant) => probations[entrant]?.decided));
    const withdrawn = others.filter(isWithdrawn);
    if (signal.aborted || (game.seats.length - withdrawn.length < 2 && onTrial.length === 0)) return undefined;
    return playGame(game, options, withdrawn, (entrant, hasConnected) => probations[entrant]?.note(hasConnected));
  }

  async function work(): Promise<void> {
    for (let next = planned.next(); !next.done && !signal.aborted; next = planned.next()) {
      const entry: (typeof pending)[number] = { isDone: false };
      pending.push(entry);
      const played = await play(next.value);
      Object.assign(entry, { isDone: true, result: played?.result });
      if (played || !signal.aborted) listeners.onPlayed(played);
      while (pending[0]?.isDone) {
        const result = pending.shift()?.result;
        if (result) listeners.onResult(result);
      }
    }
  }

  // A try that is cut short has not failed, and no game may be left waiting for it.
  signal.addEventListener('abort', passOnAll);
  await Promise.all(Array.from({ length: jobs }, work));
  return [...entrants.keys()].filter(isWithdrawn);
}
