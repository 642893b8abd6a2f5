// One chaos run: the bot's lives, the play and faults within each, and the audits between them.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/games/random.ts';
import { NotPossible } from '../../src/playground/stand-in.ts';
import { BotProcess } from './bot-process.ts';
import { judgeBoards, stuckGames } from './check-boards.ts';
import { type Counters, compareCounts, countersOf, framesAhead } from './check-moves.ts';
import { wrongResults } from './check-results.ts';
import { isRefusedForGood, retryLoops } from './check-retries.ts';
import { LONGEST_DELAY_MS, Mischief } from './faults.ts';
import { TURNS } from './players.ts';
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

export const CHECKS = {
  lost: 'no shown move is lost',
  twice: 'no move is applied twice',
  results: 'each finished game has one result for each person',
  stuck: 'no channel is stuck',
  boards: 'every board ends up true',
  loops: 'no permanent error is retried in a loop',
  integrity: 'integrity_check passes',
  conduct: 'the bot logs no error, never exits by itself and sends nothing invalid',
  coverage: 'every kind of fault struck, and every game was played to an end',
};
export type Check = keyof typeof CHECKS;

export class Run {
  readonly failures = new Map<Check, string[]>();
  readonly figures = {
    kills: 0,
    movesCounted: 0,
    boardsJudged: 0,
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
  async live(untilAnswered: number): Promise<void> {
    await this.bot.start();
    const { counts } = this.witness;
    const endAt = Date.now() + LONGEST_LIFE_MS;
    let isOn = true;
    this.#turns.clear();
    for (const { number } of this.#world.rooms) {
      for (const turn of TURNS)
        this.#play(number, turn, () => isOn).catch((error) => this.fail('conduct', [`${error}`]));
    }
    while (counts.answered < untilAnswered && Date.now() < endAt) {
      await sleep(5);
      if (counts.answered < this.#nextFaultAt || this.#world.discord.connections() === 0) continue;
      this.#nextFaultAt += INTERACTIONS_PER_FAULT;
      this.mischief.strike();
    }
    isOn = false;
    await this.#kill();
    this.figures.kills += 1;
  }

  /** Starts the bot with nobody playing. Without its gateway its games stand still, so boards can be judged. */
  async lull(): Promise<void> {
    const { discord } = this.#world;
    const { maxConcurrency } = discord.settings;
    discord.clearFaults();
    await this.bot.start();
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
      const { finished } = this.figures;
      for (const { id, game, status, closeReason } of stored.games.values()) {
        if (status === 'broken') this.fail('stuck', [`${game} ${id} was set aside`]);
        if (status === 'finished' && !closeReason) finished.set(game, (finished.get(game) ?? 0) + 1);
      }
      const monsters = [...stored.games.values()].flatMap(
        (each) => (each.game === 'dungeon' && each.state.monster) || [],
      );
      this.figures.catches = monsters.reduce((sum, { catches = 0 }) => sum + catches, 0);
      this.figures.monstersWoken = monsters.filter(({ isAwake }) => isAwake).length;
      return stored.games.size;
    });
    for (const room of rooms) letBotIn(discord, room);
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
    const unplayed = ['gold', 'chutes', 'dungeon'].filter((game) => !this.figures.finished.has(game));
    const unstruck = [...this.mischief.counts].filter(([, count]) => count === 0).map(([name]) => name);
    this.fail('conduct', [...this.bot.complaints, ...invalid]);
    this.fail(
      'coverage',
      [...unplayed, ...unstruck].map((name) => `none: ${name}`),
    );
  }

  fail(check: Check, reasons: string[]): void {
    if (reasons.length > 0) this.failures.set(check, [...(this.failures.get(check) ?? []), ...reasons]);
  }

  #read<Value>(read: (stored: Stored) => Value): Value {
    return readStored(this.#databasePath, read);
  }

  async #play(roomNumber: number, turn: (typeof TURNS)[number], isOn: () => boolean): Promise<void> {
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
