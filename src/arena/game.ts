// Plays one game of a contest, on the rules of a server's round and a simulated clock. In each step the seats take a
// turn each, in order, and a built-in bot plays through the same actions as a program.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { decide } from '../games/dungeon/rules/bot.ts';
import { COIN } from '../games/dungeon/rules/grid.ts';
import { act, openRaid, raidTable } from '../games/dungeon/rules/play.ts';
import { isInside } from '../games/dungeon/rules/queries.ts';
import { raceOrder } from '../games/dungeon/rules/results.ts';
import { knowledgeOf, knownRaid } from '../games/dungeon/rules/sight.ts';
import type { Level } from '../games/dungeon/rules/skills.ts';
import { STEP_INTERVAL_MS } from '../games/dungeon/rules/speed.ts';
import { type Action, EMPTY_MEMORY, type Raid, type Raider, serverRoundOptions } from '../games/dungeon/rules/state.ts';
import { raidSnapshot } from '../games/dungeon/view/recording.ts';
import { programName } from '../games/dungeon/view/words.ts';
import { type Context, isRefused } from '../games/game.ts';
import { placeIn } from '../games/placing.ts';
import { type Random, seededRandom } from '../games/random.ts';
import { type CommonParts, takeChanges } from '../games/recording.ts';
import { english } from '../language/catalogues.ts';
import { actionReply, gameOver, QUERY_REPLIES } from '../protocol/replies.ts';
import { closing, FAIL, SUCCESS, VICTORY } from '../protocol/wire.ts';
import type { RecordedGame } from '../watch/wire.ts';
import type { Entrant } from './entrants.ts';
import { FAULTS, type Fault, type GameResult, type Placing } from './outcomes.ts';
import { type Answer, Program, type ProgramOptions } from './program.ts';
import type { PlannedGame } from './schedule.ts';

const SESSION_ID = 1;
/** Built-in bots never wait, so a game of those alone would otherwise keep Ctrl-C from being noticed. */
const STEPS_BETWEEN_YIELDS = 64;

export interface GameOptions extends ProgramOptions {
  entrants: Entrant[];
  maxSteps: number;
  isRecorded: boolean;
  signal: AbortSignal;
  onOutput?(entrant: Entrant, text: string): void;
}

export interface Seat {
  entrant: number;
  raider: Raider;
  program?: Program;
  /** Its gold when it last played, since a leaver drops it. */
  gold: number;
  lastStep: number;
  fault?: Fault;
}

export interface PlayedGame {
  result: GameResult;
  target: number;
  recorded: RecordedGame;
  seats: Seat[];
}

type Turn = (step: number) => Promise<Fault | undefined> | undefined;

interface Round {
  raid: Raid;
  context: Context;
  seed: number;
}

function play({ raid, context }: Round, { player }: Raider, action: Action): boolean {
  return !isRefused(act(raid, player, action, context));
}

/** As everywhere, a `MOVE` or a failed `PICKUP` costs a step, and all else is free. */
function answerFor(round: Round, raider: Raider): Answer {
  const answer = (reply: string, endsStep = false): ReturnType<Answer> => ({ reply, endsStep, cell: raider.at });
  return (command) => {
    const { at, gold } = raider;
    switch (command.verb) {
      case 'MOVE':
        play(round, raider, { do: 'move', to: command.to });
        return answer(isInside(raider) ? actionReply('move', { at }, knownRaid(round.raid), raider) : VICTORY, true);
      case 'PICKUP':
        play(round, raider, { do: 'pickup' });
        return answer(actionReply('pickup', { gold }, knownRaid(round.raid), raider), raider.gold === gold);
      case 'NAME':
        return answer(play(round, raider, { do: 'name', name: programName(command.name) }) ? SUCCESS : FAIL);
      case 'QUIT':
        return answer('');
      case 'JOIN':
      case 'UNKNOWN':
        return answer(FAIL);
      default:
        return answer(QUERY_REPLIES[command.verb](knownRaid(round.raid), raider));
    }
  };
}

/** Like a program, it cannot see a coin that it starts on, and picks one up in the turn after stepping on it. */
function builtInTurn(round: Round, raider: Raider, level: Level, random: Random): Turn {
  let mind = EMPTY_MEMORY;
  return () => {
    if (raider.trail && round.raid.tiles[raider.at] === COIN) play(round, raider, { do: 'pickup' });
    const decision = decide(knowledgeOf(round.raid, raider), level, mind, random);
    mind = decision.mind;
    play(round, raider, decision.direction ? { do: 'move', to: decision.direction } : { do: 'look' });
    return undefined;
  };
}

/** Everyone is seated, withdrawn or not, so that the starts are the same in each rotation. */
function openRound({ seed, seats, map }: PlannedGame): Round {
  const context = { now: 0, random: seededRandom(seed), turnTimeoutMs: 0 };
  const raid = openRaid(serverRoundOptions({ map: map(), players: seats.length }), { id: 'arena', name: '' }, context);
  for (const seat of seats.keys()) act(raid, { id: `program:${seat + 1}`, name: '' }, { do: 'join' }, context);
  return { raid, context, seed };
}

function placingsOf(raid: Raid, seats: Seat[]): Placing[] {
  const finishers = seats.filter(({ fault }) => !fault).map(({ raider }) => raider);
  const order = raceOrder({ ...raid, seats: finishers });
  return seats.map(({ entrant, raider, gold, fault }) => {
    const place = placeIn(order, raider) ?? seats.length;
    const first = order[0]?.length === 1 ? 'won' : 'drew';
    const outcome = fault ? FAULTS[fault] : place === 1 ? first : 'lost';
    return { entrant, seat: raider.seat, place, outcome, fault, gold };
  });
}

/** Gives the function that adds the raid as it stands to the recording. */
function recorderOf({ raid, context }: Round, { steps }: RecordedGame): () => void {
  const parts = new Map<string, string>();
  return () => {
    const snapshot = raidSnapshot(raid, () => true);
    if (raid.end) snapshot.end = (raid.end === 'played' ? 'played' : 'closed') satisfies CommonParts['end'];
    steps.push([context.now, SESSION_ID, takeChanges(parts, snapshot) ?? {}]);
  };
}

function dropOut(round: Round, seat: Seat, fault: Fault): void {
  seat.fault = fault;
  play(round, seat.raider, { do: 'leave' });
  void seat.program?.stop(fault === 'sentQuit' ? '' : closing(english.arena.fault[fault]()), fault === 'hungUp');
}

/** Gives the number of steps played. */
async function playSteps(round: Round, seats: Seat[], options: GameOptions, afterStep: () => void): Promise<number> {
  const { raid, context, seed } = round;
  const turns = seats.map(({ entrant, raider, program }): Turn => {
    const [answer, entered] = [answerFor(round, raider), options.entrants[entrant]];
    // The dice go with the seat, so that two copies of a bot play alike.
    const dice = seededRandom(seed ^ raider.seat);
    if (entered && 'level' in entered) return builtInTurn(round, raider, entered.level, dice);
    return (step) => program?.takeTurn(step, answer);
  });
  let step = 0;
  while (!raid.end && !options.signal.aborted) {
    context.now = ++step * STEP_INTERVAL_MS;
    for (const [index, seat] of seats.entries()) {
      if (raid.end || !isInside(seat.raider)) continue;
      seat.lastStep = step;
      const fault = await turns[index]?.(step);
      seat.gold = seat.raider.gold;
      if (fault) dropOut(round, seat, fault);
    }
    raidTable.tick(raid, context);
    if (step === options.maxSteps) raid.end ??= 'played';
    afterStep();
    if (step % STEPS_BETWEEN_YIELDS === 0 && seats.every(({ program, fault }) => !program || fault)) await nextTurn();
  }
  return step;
}

/** Undefined if the contest was stopped meanwhile. `onStarted` is told whether each program connected. */
export async function playGame(
  planned: PlannedGame,
  options: GameOptions,
  withdrawn: readonly number[],
  onStarted: (entrant: number, hasConnected: boolean) => void,
): Promise<PlayedGame | undefined> {
  const { entrants, signal } = options;
  const round = openRound(planned);
  const { raid } = round;
  const everyone = raid.seats.map(
    (raider, index): Seat => ({ entrant: planned.seats[index] ?? 0, raider, gold: 0, lastStep: 1 }),
  );
  const seats = everyone.filter(({ entrant }) => !withdrawn.includes(entrant));
  async function start(seat: Seat): Promise<void> {
    const entrant = entrants[seat.entrant];
    if (!entrant || !('argv' in entrant)) return;
    seat.program = new Program(options);
    seat.fault = await seat.program.start(entrant.argv, (text) => options.onOutput?.(entrant, text));
    onStarted(seat.entrant, !seat.fault);
  }
  const stopAll = (): Promise<unknown> =>
    Promise.all(
      seats.map(({ program, raider }) => {
        const lastLine = raid.end ? gameOver(raid) : closing('the contest was stopped');
        return program?.stop(isInside(raider) ? lastLine : '', !signal.aborted);
      }),
    );

  signal.addEventListener('abort', stopAll);
  try {
    await Promise.all(seats.map(start));
    for (const seat of everyone) {
      if (!seats.includes(seat)) play(round, seat.raider, { do: 'leave' });
      else if (seat.fault) dropOut(round, seat, seat.fault);
    }
    const recorded: RecordedGame = { rootId: SESSION_ID, gameIds: { [SESSION_ID]: 'dungeon' }, steps: [] };
    const record = options.isRecorded ? recorderOf(round, recorded) : () => {};
    record();
    const steps = await playSteps(round, seats, options, record);
    if (signal.aborted) return undefined;
    for (const seat of seats) seat.fault ??= seat.program?.neverMoved;
    const { number, seed, mapName } = planned;
    return {
      result: { number, seed, mapName, steps, placings: placingsOf(raid, seats) },
      target: raid.target,
      recorded,
      seats,
    };
  } finally {
    await stopAll();
    signal.removeEventListener('abort', stopAll);
  }
}
