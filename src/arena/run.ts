// `goldhall dungeon arena`: checks what was asked for, runs the contest and reports on it.
import { once, setMaxListeners } from 'node:events';
import { createServer } from 'node:net';
import { availableParallelism, constants } from 'node:os';
import { basename, join } from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { MAX_MAP_NAME_LENGTH } from '../games/dungeon/maps/parse.ts';
import { seatsOn } from '../games/dungeon/rules/map.ts';
import type { Level } from '../games/dungeon/rules/skills.ts';
import { counted, tidy } from '../games/words.ts';
import { type Catalogue, english } from '../language/catalogues.ts';
import { findMap } from '../protocol/cli/check.ts';
import { createLog } from '../runtime/log.ts';
import { messageOf, PlainError } from '../runtime/plain-error.ts';
import { runContest } from './contest.ts';
import { type Entrant, entrantsOf } from './entrants.ts';
import type { GameOptions, PlayedGame } from './game.ts';
import { Processes } from './processes.ts';
import { describeGame, echoer, FirstFaults, Paces, tableOf } from './report.ts';
import { holdsResults, ResultsFolder } from './results-folder.ts';
import { type PlannedGame, type ScheduleOptions, scheduleOf } from './schedule.ts';
import { summaryOf, Tally } from './standings.ts';

const USUAL_TABLE_SIZE = 4;
const USUAL_GAMES_EACH = 100;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface ArenaOptions {
  bot: string[];
  builtin: Level[];
  entrants: string[];
  map: string[];
  games?: number;
  table?: number;
  seed: number;
  out?: string;
  only?: number;
  maxSteps: number;
  startLimit: number;
  moveLimit: number;
  timeLimits: boolean;
  jobs?: number;
  host: string;
}

function planOf(options: ArenaOptions, entrantCount: number): ScheduleOptions {
  const { seed, only = 1, table: tableSize = Math.min(entrantCount, USUAL_TABLE_SIZE) } = options;
  if (tableSize > entrantCount)
    throw new PlainError(`There are ${entrantCount} entrants, so --table can be at most that.`);
  const maps = options.map.map((given) => ({ name: tidy(basename(given), MAX_MAP_NAME_LENGTH), map: findMap(given) }));
  const cramped = maps.find(({ map }) => seatsOn(map) < tableSize);
  if (cramped) {
    throw new PlainError(
      `${cramped.name} has ${counted(seatsOn(cramped.map), 'seat')}, too few for a table of ${tableSize}.`,
    );
  }
  const games = Math.ceil((options.games ?? (USUAL_GAMES_EACH * entrantCount) / tableSize) / tableSize) * tableSize;
  if (only > games) throw new PlainError(`This contest has ${games} games, so there is no game ${only}.`);
  return { entrantCount, tableSize, games, seed, maps };
}

async function checkHost(host: string): Promise<void> {
  const server = createServer();
  await once(server.listen(0, host), 'listening').catch((error: unknown) => {
    throw new PlainError(`Cannot listen on ${host} (${messageOf(error)}). Give --host an address of this machine.`);
  });
  server.close();
}

function* onlyGame(schedule: Iterable<PlannedGame>, number: number): Generator<PlannedGame> {
  for (const game of schedule) if (game.number === number) return yield game;
}

/** A signal ends the games under way, which takes two seconds at most. The results so far are then written. */
function stopOnSignals(): AbortSignal {
  const stopping = new AbortController();
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      stopping.abort();
    });
  }
  // Each game that is running listens to it.
  setMaxListeners(0, stopping.signal);
  return stopping.signal;
}

function gameOptionsOf(options: ArenaOptions, entrants: Entrant[], isRecorded: boolean): GameOptions {
  const { host, maxSteps, timeLimits } = options;
  const isReplay = options.only !== undefined;
  const processes = new Processes(isReplay);
  process.on('exit', () => processes.killAll());
  const echo = echoer();
  return {
    ...{ entrants, host, maxSteps, isRecorded, processes, log: createLog('warn'), signal: stopOnSignals() },
    startLimitMs: timeLimits ? options.startLimit * 1000 : undefined,
    moveLimitMs: timeLimits ? options.moveLimit * 1000 : undefined,
    onOutput: isReplay ? ({ name }, text) => echo(name, text) : undefined,
  };
}

export async function runArena(options: ArenaOptions): Promise<void> {
  const { only } = options;
  const entrants = entrantsOf(options);
  const names = entrants.map(({ name }) => name);
  const plan = planOf(options, entrants.length);
  await checkHost(options.host);
  // So that the contest's own command can be run again with --only added.
  const out = only !== undefined && options.out && holdsResults(options.out) ? undefined : options.out;
  const mapNames = plan.maps.map(({ name }) => name);
  const folder = out === undefined ? undefined : new ResultsFolder(out, names, mapNames);

  const gameOptions = gameOptionsOf(options, entrants, folder !== undefined);
  const [tally, faults, paces] = [new Tally(names, plan.tableSize), new FirstFaults(), new Paces()];
  const format = '{bar} {value} of {total} games, about {eta_formatted} to go';
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true, gracefulExit: false, etaBuffer: 200 },
    Presets.shades_classic,
  );
  if (only === undefined) {
    const rounded =
      options.games && options.games !== plan.games ? `, up from ${options.games} to finish the last rotation` : '';
    console.log(`${entrants.length} entrants play ${plan.games} games at tables of ${plan.tableSize}${rounded}.`);
    bar.start(plan.games, 0);
  }
  function onPlayed(game: PlayedGame | undefined): void {
    bar.increment();
    if (!game) return;
    folder?.addGame(game);
    paces.note(game);
    faults.note(
      game,
      ({ entrant }) => names[entrant] ?? '',
      (seat) => folder?.logPathOf(game.result.number, seat),
    );
    if (only !== undefined) console.log(`\n${describeGame(game, names)}`);
  }
  const schedule = only === undefined ? scheduleOf(plan) : onlyGame(scheduleOf(plan), only);
  const withdrawn = await runContest(
    schedule,
    gameOptions,
    Math.min(options.jobs ?? Infinity, availableParallelism()),
    {
      onPlayed,
      onResult(result) {
        tally.add(result);
        folder?.addResult(result);
      },
    },
  ).finally(() => bar.stop());

  if (tally.games === 0) {
    folder?.discard();
    console.log('\nStopped before any game had ended, so there are no results.');
    return;
  }
  const standings = tally.standings(withdrawn);
  const stopped = gameOptions.signal.aborted ? { played: tally.games, planned: only ? 1 : plan.games } : undefined;
  const summaryIn = (t: Catalogue): string[] => summaryOf(t, standings, stopped);
  if (only === undefined)
    console.log(
      ['', tableOf(standings), '', ...summaryIn(english), ...faults.lines(), ...paces.lines(names)].join('\n'),
    );
  folder?.finish(standings, summaryIn);
  if (out !== undefined) console.log(`To watch the games, open ${join(out, 'index.html')}`);
  else if (options.out !== undefined)
    console.log('The folder of --out already holds results, so this game is not saved.');
  else if (only === undefined) console.log('To keep the results, logs and recordings, add --out FOLDER.');
}
