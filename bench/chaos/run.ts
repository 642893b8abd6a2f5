// One chaos run: the bot's lives, the play and faults within each, and the audits between them.

import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/games/random.ts';
import { NotPossible } from '../../src/playground/stand-in.ts';
import { BotProcess } from './bot-process.ts';
import { judgeBoards, judgeDeadlines, stuckGames } from './check-boards.ts';
import { type Counters, compareCounts, countersOf, framesAhead } from './check-moves.ts';
import { wrongRounds } from './check-nights.ts';
import { wrongResults } from './check-results.ts';
import { isRefusedForGood, retryLoops } from './check-retries.ts';
import { BIG_NIGHT_FORM, CROWD_FORMS, finishedForms, TABLE_FORMS } from './coverage.ts';
import { crowdTurns } from './crowds.ts';
import { LONGEST_DELAY_MS, Mischief } from './faults.ts';
import { loseTime } from './lost-time.ts';
import { playDuel, TURNS, type Turn } from './players.ts';
import { readStored, type Stored } from './stored.ts';
import { Witness } from './witness.ts';
import { below, letBotIn, type World } from './world.ts';

const LONGEST_THINK_MS = 500;
/** On a slow machine more would only be answered too late, and show nothing. */
const MAX_TURNS_AT_ONCE = 40;
const INTERACTIONS_PER_FAULT = 25;
/** Long enough for delayed requests to land, and for a retry loop to show. */
const SHORTEST_LULL_MS = LONGEST_DELAY_MS + 6000;
const LONGEST_LULL_MS = 60_000;
/** A bot that answers nothing must not hold the run up for ever. */
const LONGEST_LIFE_MS = 60_000;
/** Longer than any of the games' own clocks lets it last. */
const LONGEST_OVERTIME_MS = 20 * 60_000;
const COVERAGE_POLL_MS = 1000;

export const CHECKS = {
  lost: 'no shown move is lost',
  twice: 'no move is applied twice',
  results: 'each finished game has one result for each person, and points, seasons, badges and records of duels add up',
  rounds: "no night's round is lost, begun twice or scored wrongly",
  stuck: 'no channel is stuck',
  boards: 'every board ends up true',
  time: 'a stopped process, a stepped clock and a hang of REST cost no game any time, and deadlines are put right',
  loops: 'no permanent error is retried in a loop',
  integrity: 'integrity_check passes',
  conduct: 'the bot logs no error, never exits by itself and sends nothing invalid',
  coverage: 'every kind of fault struck, and every form of every game was played to an end',
};
export type Check = keyof typeof CHECKS;

export class Run {
  readonly failures = new Map<Check, string[]>();
  readonly figures = {
    kills: 0,
    movesCounted: 0,
    boardsJudged: 0,
    deadlinesJudged: 0,
    refusals: 0,
    monstersWoken: 0,
    catches: 0,
    finished: new Map<string, number>(),
  };
  readonly witness: Witness;
  readonly mischief: Mischief;
  readonly bot: BotProcess;
  readonly #world: World;
  readonly #databasePath: string;
  #counters: Counters = new Map();
  #nextFaultAt = 0;
  readonly #turns = new Set<unknown>();

  constructor(world: World, databasePath: string) {
    this.#world = world;
    this.#databasePath = databasePath;
    this.witness = new Witness(world.discord);
    this.mischief = new Mischief(world, this.witness, databasePath);
    this.bot = new BotProcess(world.discord, databasePath);
  }

  /** Starts the bot, plays until that many interactions have been answered in all, and kills it in mid-play. */
  live(untilAnswered: number): Promise<void> {
    return this.#live(() => this.witness.counts.answered >= untilAnswered);
  }

  /**
   * Plays on until all that the run must cover has happened, so that luck and a slow machine change only how long it
   * takes. Once every fault has struck they stop, and can no longer end a game before its players do.
   */
  async playOvertime(): Promise<void> {
    const endAt = Date.now() + LONGEST_OVERTIME_MS;
    while (this.#uncovered().length > 0 && Date.now() < endAt) {
      const missing = this.#uncovered();
      const isCalm = this.#unstruck().length === 0;
      if (isCalm) this.#makeCalm();
      let lookAt = 0;
      const isCovered = (): boolean => {
        if (Date.now() < lookAt) return false;
        lookAt = Date.now() + COVERAGE_POLL_MS;
        return this.#uncovered().length === 0;
      };
      await this.#live(isCovered, { isCalm, isForCrowds: missing.every((name) => this.#crowdForms().includes(name)) });
    }
  }

  /**
   * Starts the bot with nobody playing, and takes time from it. Then, without its gateway, its games stand still, so
   * boards can be judged.
   */
  async lull(): Promise<void> {
    const { discord } = this.#world;
    const { maxConcurrency } = discord.settings;
    discord.clearFaults();
    await this.bot.start();
    await this.#loseTime();
    discord.settings.maxConcurrency = 0;
    discord.dropGateway({ resumable: false });
    const endAt = Date.now() + LONGEST_LULL_MS;
    const judge = (): ReturnType<typeof judgeBoards> =>
      this.#read((stored) => judgeBoards(stored, this.#world, this.witness));
    await sleep(SHORTEST_LULL_MS);
    let verdict = judge();
    while (verdict.untrue.length > 0 && Date.now() < endAt) verdict = await sleep(1000).then(judge);
    this.fail('boards', verdict.untrue);
    this.figures.boardsJudged += verdict.judged;
    await this.#kill();
    discord.settings.maxConcurrency = maxConcurrency;
  }

  async finish(): Promise<void> {
    const { discord, rooms, random } = this.#world;
    const newestId = this.#read((stored) => {
      this.figures.finished = finishedForms(stored);
      for (const { id, game, status } of stored.games.values()) {
        if (status === 'broken') this.fail('stuck', [`${game} ${id} was set aside`]);
      }
      const monsters = [...stored.games.values()].flatMap(
        (each) => (each.game === 'dungeon' && each.state.monster) || [],
      );
      this.figures.catches = monsters.reduce((sum, { catches = 0 }) => sum + catches, 0);
      this.figures.monstersWoken = monsters.filter(({ isAwake }) => isAwake).length;
      return stored.games.size;
    });
    this.fail(
      'coverage',
      this.#uncovered().map((name) => `none: ${name}`),
    );
    this.#makeCalm();
    await this.bot.start();
    const seat = { discord, witness: this.witness, random, isOn: () => true };
    this.fail('stuck', (await Promise.all(rooms.map((room) => stuckGames({ ...seat, room }, newestId)))).flat());
    await this.#kill();

    this.fail(
      'results',
      this.#read((stored) => wrongResults(stored, this.witness)),
    );
    // 10015 is how the bot learns that a reply cut off by a kill never arrived.
    const invalid = discord.violations.flatMap(({ kind, code, detail }) =>
      kind === 'rejected' && code !== 10015 ? detail : [],
    );
    this.fail('conduct', [...this.bot.complaints, ...invalid]);
  }

  fail(check: Check, reasons: string[]): void {
    if (reasons.length > 0) this.failures.set(check, [...(this.failures.get(check) ?? []), ...reasons]);
  }

  #read<Value>(read: (stored: Stored) => Value): Value {
    return readStored(this.#databasePath, read);
  }

  async #loseTime(): Promise<void> {
    const judge = (): ReturnType<typeof judgeDeadlines> =>
      this.#read((stored) => judgeDeadlines(stored, this.#world, this.witness));
    const { bot } = this;
    const { discord } = this.#world;
    this.fail(
      'time',
      await loseTime({ bot, discord, read: (read) => this.#read(read), wrongDeadlines: () => judge().wrong }),
    );
    this.figures.deadlinesJudged += judge().judged;
  }

  #unstruck(): string[] {
    return [...this.mischief.counts].filter(([, count]) => count === 0).map(([name]) => name);
  }

  #crowdForms(): string[] {
    return this.#world.rooms.some(({ mode }) => mode?.isScheduled) ? [...CROWD_FORMS, BIG_NIGHT_FORM] : CROWD_FORMS;
  }

  #uncovered(): string[] {
    const finished = this.#read(finishedForms);
    return [...[...TABLE_FORMS, ...this.#crowdForms()].filter((form) => !finished.has(form)), ...this.#unstruck()];
  }

  #makeCalm(): void {
    const { discord, rooms } = this.#world;
    discord.clearFaults();
    for (const room of rooms) letBotIn(discord, room);
  }

  async #live(isOver: () => boolean, { isCalm = false, isForCrowds = false } = {}): Promise<void> {
    await this.bot.start();
    const { counts } = this.witness;
    const endAt = Date.now() + LONGEST_LIFE_MS;
    let isOn = true;
    this.#turns.clear();
    for (const { number, mode, duelChannel } of this.#world.rooms) {
      if (isForCrowds && !mode) continue;
      for (const turn of mode ? crowdTurns(mode) : [...TURNS, ...(duelChannel ? [playDuel] : [])])
        this.#play(number, turn, () => isOn).catch((error) => this.fail('conduct', [`${error}`]));
    }
    while (!isOver() && Date.now() < endAt) {
      await sleep(5);
      if (counts.answered < this.#nextFaultAt || this.#world.discord.connections() === 0) continue;
      this.#nextFaultAt += INTERACTIONS_PER_FAULT;
      if (!isCalm) this.mischief.strike();
    }
    isOn = false;
    await this.#kill();
    this.figures.kills += 1;
  }

  async #play(roomNumber: number, turn: Turn, isOn: () => boolean): Promise<void> {
    const { discord, rooms } = this.#world;
    const random = seededRandom(below(this.#world.random, 2 ** 30));
    for (;;) {
      await sleep(below(random, LONGEST_THINK_MS));
      const room = rooms[roomNumber];
      if (!isOn() || !room) return;
      // Some play on through an outage, and a resumed gateway then brings their presses late.
      if (discord.connections() === 0 && below(random, 10) > 0) continue;
      if (this.#turns.size >= MAX_TURNS_AT_ONCE) continue;
      const playing = turn({ discord, witness: this.witness, random, room, isOn }).catch((error: unknown) => {
        if (!(error instanceof NotPossible)) throw error;
      });
      this.#turns.add(playing);
      await playing;
      this.#turns.delete(playing);
    }
  }

  async #kill(): Promise<void> {
    const { witness } = this;
    await this.bot.kill();
    this.mischief.unlockDatabase();
    const moves = witness.moves.splice(0);
    this.#read((stored) => {
      const counters = countersOf(stored);
      const { lost, twice } = compareCounts(moves, this.#counters, counters);
      this.#counters = counters;
      this.fail('lost', [...lost, ...framesAhead(witness.frames.splice(0), stored)]);
      this.fail('twice', twice);
      this.fail('rounds', wrongRounds(stored));
      const verdict = String(stored.db.pragma('integrity_check', { simple: true }));
      this.fail('integrity', verdict === 'ok' ? [] : [verdict]);
    });
    const shown = moves.flatMap(({ told, outcome }) => (told === 'counted' && outcome) || []);
    if (shown.length > 0) this.mischief.oldMoves = shown;
    this.figures.movesCounted += shown.length;
    const refused = this.#world.discord.requests.splice(0).filter(isRefusedForGood);
    this.figures.refusals += refused.length;
    this.fail('loops', retryLoops(refused, witness));
  }
}
