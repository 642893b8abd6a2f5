// Everything that goes wrong in a chaos run, apart from the kills.
import Sqlite from 'better-sqlite3';
import type { Fault, FaultPlan, Outcome, Permission, RouteName } from '../../src/playground/stand-in.ts';
import type { Witness } from './witness.ts';
import { below, letBotIn, openRoom, type Room, type World } from './world.ts';

const WRITES: RouteName[] = [
  'callback',
  'followUp',
  'tokenEdit',
  'tokenDelete',
  'channelSend',
  'channelEdit',
  'channelDelete',
];
const EDITS: RouteName[] = ['tokenEdit', 'channelEdit', 'channelSend'];
const DENIALS: Permission[][] = [
  ['ViewChannel'],
  ['SendMessages', 'SendMessagesInThreads'],
  ['EmbedLinks'],
  ['AttachFiles'],
];
/** Past Discord's 3 s for an answer, and long enough to outlive a process. */
export const LONGEST_DELAY_MS = 4000;
const MAX_ROOMS_SHUT = 6;
/** The library sends a request four times before it gives up. */
const ALL_TRIES = 4;

export class Mischief {
  /** How often each kind of fault struck. */
  readonly counts = new Map<string, number>();
  /** Moves that an earlier process showed. Only the database can know them again. */
  oldMoves: Outcome[] = [];
  readonly #world: World;
  readonly #witness: Witness;
  readonly #databasePath: string;
  readonly #kinds: [name: string, strike: () => Fault | boolean][];
  readonly #shut: Room[] = [];
  #round = 0;
  #lock: Sqlite.Database | undefined;

  constructor(world: World, witness: Witness, databasePath: string) {
    this.#world = world;
    this.#witness = witness;
    this.#databasePath = databasePath;
    const { discord, random } = world;
    const onRequests = (plan: FaultPlan): Fault =>
      discord.fault({ on: random.pick([WRITES, EDITS]), when: random.pick(['before', 'after'] as const), ...plan });
    const limit = (global: boolean): FaultPlan => ({
      when: 'before',
      rateLimit: { retryAfterMs: below(random, 2000), global },
    });
    this.#kinds = [
      ['delays', () => onRequests({ times: 5, delayMs: below(random, LONGEST_DELAY_MS) })],
      ['reorderings', () => onRequests({ times: 20, delayMs: 50 + below(random, 400) })],
      ['429s', () => onRequests({ times: 2, ...limit(false) })],
      ['global 429s', () => onRequests({ on: ['channelEdit', 'channelSend', 'channelDelete'], ...limit(true) })],
      ['5xx', () => onRequests(this.#untilGivenUp({ fail: { status: random.pick([500, 502, 503]) } }))],
      ['resets', () => onRequests(this.#untilGivenUp({ reset: true }))],
      ['replays', () => this.#replay(witness.moves.flatMap(({ outcome }) => outcome ?? []))],
      ['replays after a kill', () => this.#replay(this.oldMoves)],
      ['deleted boards', () => this.#deleteBoard()],
      [
        'lost permissions',
        () =>
          this.#shutOut(
            () => true,
            ({ channel }) => discord.denyBot(channel, random.pick(DENIALS)),
          ),
      ],
      [
        'archived threads',
        () =>
          this.#shutOut(
            ({ channel }) => channel.kind === 'thread',
            ({ channel }) => discord.archiveThread(channel, { locked: below(random, 3) === 0 }),
          ),
      ],
      ['token expiries', () => this.#rarely(2, 0, discord.expireTokens)],
      ['deleted channels', () => this.#rarely(3, 1, () => this.#deleteChannel())],
      ['locked database', () => this.#rarely(5, 2, () => this.#lockDatabase())],
      ['gateway resumes', () => this.#rarely(4, 0, () => discord.dropGateway(random.pick([{}, { code: 4000 }])))],
      ['gateway sessions lost', () => this.#rarely(40, 3, () => discord.dropGateway({ resumable: false }))],
    ];
    for (const [name] of this.#kinds) this.counts.set(name, 0);
  }

  /** The kinds take turns, so that even a short run meets them all. */
  strike(): void {
    const [name, strike] = this.#kinds[this.#round++ % this.#kinds.length] ?? [];
    if (!name || !strike) return;
    const count = (): unknown => this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
    const fault = strike();
    if (fault === true) count();
    else if (fault) void fault.struck.then(count);
  }

  unlockDatabase(): void {
    this.#lock?.close();
    this.#lock = undefined;
  }

  #rarely(everyLaps: number, onLap: number, strike: () => void): boolean {
    const isDue = Math.floor((this.#round - 1) / this.#kinds.length) % everyLaps === onLap;
    if (isDue) strike();
    return isDue;
  }

  /** Half of the time, fails one request as often as the library sends it. */
  #untilGivenUp(plan: FaultPlan): FaultPlan {
    const { random } = this.#world;
    if (below(random, 2) === 0) return { ...plan, times: 3 };
    const routes = random.pick([WRITES, EDITS]);
    let victim: string | undefined;
    const on: FaultPlan['on'] = ({ route, path }) => {
      if (routes.includes(route)) victim ??= path;
      return path === victim;
    };
    return { ...plan, on, times: ALL_TRIES };
  }

  #replay(outcomes: Outcome[]): boolean {
    const { discord, random } = this.#world;
    if (outcomes.length === 0) return false;
    for (let count = 0; count < 10; count++) discord.replay(random.pick(outcomes));
    return true;
  }

  #deleteBoard(): boolean {
    const { discord, random, rooms } = this.#world;
    const board = discord.messages(random.pick(rooms).channel).at(-1);
    if (!board) return false;
    this.#witness.deletedByPeople.add(board.id);
    discord.deleteMessage(board);
    return true;
  }

  #shutOut(suits: (room: Room) => boolean, shut: (room: Room) => void): boolean {
    const { discord, random, rooms } = this.#world;
    const room = random.pick(rooms.filter((each) => each.isRough && suits(each)));
    shut(room);
    const reopened = this.#shut.push(room) > MAX_ROOMS_SHUT && this.#shut.shift();
    if (reopened && rooms.includes(reopened)) letBotIn(discord, reopened);
    return true;
  }

  #deleteChannel(): void {
    const { discord, random, rooms } = this.#world;
    const { channel, guild, number } = random.pick(rooms);
    // Deleting a thread's parent takes the thread with it, unannounced.
    discord.deleteChannel(random.pick([channel.id, channel.parentId ?? channel.id]));
    rooms[number] = openRoom(discord, guild, number);
  }

  #lockDatabase(): void {
    if (this.#lock) return;
    this.#lock = new Sqlite(this.#databasePath);
    this.#lock.exec('BEGIN IMMEDIATE');
    setTimeout(() => this.unlockDatabase(), 100 + below(this.#world.random, 700));
  }
}
