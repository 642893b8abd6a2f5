// Upgrades of saved raids. An upgrade must never change, so it does not use the current rules or constants.
import { type Upgrades, unchanged } from '../../game.ts';

interface OldPlayer {
  id: string;
  name: string;
}

interface OldBadge {
  player: OldPlayer;
  owner?: OldPlayer;
}

interface OldRaider extends OldBadge {
  kind: 'person' | 'bot' | 'program';
  isStarter: boolean;
  gold: number;
  trail: string;
  restedAt: number;
  escapedAt?: number;
}

interface OldLeaver {
  player: OldPlayer;
  leftAt: number;
  isStarter: boolean;
}

interface OldRaid {
  options: { map?: { name: string }; isCustomMap?: boolean };
  phase: 'lobby' | 'raid' | 'over';
  ending?: string;
  seats: number;
  raiders: OldRaider[];
  leavers: OldLeaver[];
  name: string;
  tiles: string;
  log: { who?: OldBadge }[];
}

const SHIPPED_NAMES = new Map([
  ["The Dragon's Caverns", 'caverns'],
  ['The Wine Cellar', 'cellar'],
  ["The Minotaur's Labyrinth", 'labyrinth'],
  ["The Miser's Rings", 'rings'],
  ['The Pillared Throne Room', 'throne'],
]);
/** A leaver's moves were not kept. With this many they keep their loss, and their rivals the win over them. */
const LEAVER_MOVES = 5;
const LONG_AGO_MS = -3_600_000;

function keyedName({ options, name }: OldRaid): unknown {
  if (!options.map) {
    const [, mood, place] = name.toLowerCase().split(' ');
    return mood && place ? { mood, place } : null;
  }
  const shipped = options.isCustomMap ? undefined : SHIPPED_NAMES.get(name);
  if (shipped) return { shipped };
  return name === 'Nameless dungeon' ? '' : name;
}

/** Drops the stored names of bots and programs, which were English text. People's names are kept. */
function withoutPhrases<Named extends OldBadge>(badge: Named): Named {
  const bare = ({ id, name }: OldPlayer): OldPlayer => ({ id, name: /^\d+$/.test(id) ? name : '' });
  return { ...badge, player: bare(badge.player), ...(badge.owner && { owner: bare(badge.owner) }) };
}

function raiderAsSeat(raid: OldRaid, { kind, isStarter, ...raider }: OldRaider): OldBadge {
  const quit = raid.leavers.find((leaver) => leaver.isStarter && leaver.player.id === raider.player.id);
  // A trail is not proof of a move, since being moved aside leaves one. Only one's own step or bump sets `restedAt`.
  const hasMoved = kind !== 'bot' && (raider.restedAt > 0 || raider.gold > 0);
  const moves = hasMoved ? Math.max(1, raider.trail.length + raider.gold) : 0;
  const seat = {
    ...raider,
    moves: quit ? Math.max(moves, LEAVER_MOVES) : moves,
    misses: 0,
    isLate: raid.tiles !== '' && !isStarter && !quit,
    hasLeft: false,
    leftAt: quit?.leftAt ?? null,
  };
  // A program's connection did not survive the restart, so the next tick removes it as idle.
  return { ...seat, ...(kind === 'program' && raid.phase === 'raid' && { actedAt: LONG_AGO_MS }) };
}

function leaverAsSeat({ player, leftAt, isStarter }: OldLeaver): OldBadge {
  const seat = { player, moves: LEAVER_MOVES, misses: 0, isLate: !isStarter, hasLeft: true, leftAt };
  const stay = { near: -1, since: 0, checkAt: 0 };
  return { ...seat, ...{ token: 0, seat: 0, at: -1, gold: 0, trail: '', actedAt: 0, restedAt: 0, stay } };
}

function ontoSharedTable(saved: unknown): unknown {
  const raid = saved as OldRaid;
  const { options, phase, ending, seats, raiders, leavers, log, ...rest } = raid;
  const name = keyedName(raid);
  const staying = raiders.filter(({ kind }) => kind !== 'program' || phase !== 'lobby');
  const gone = leavers.filter((leaver) => !raiders.some(({ player }) => player.id === leaver.player.id));
  return {
    ...rest,
    hostId: raiders.find(({ kind }) => kind === 'person')?.player.id ?? '',
    hostWaitedForUntil: null,
    hasBegun: raid.tiles !== '',
    end: ending === 'escaped' || ending === 'timeUp' ? 'played' : (ending ?? null),
    seats: [...staying.map((raider) => raiderAsSeat(raid, raider)), ...gone.map(leaverAsSeat)].map(withoutPhrases),
    capacity: seats,
    options: options.map ? { ...options, map: { ...options.map, name } } : options,
    name,
    log: log.map((event) => (event.who ? { ...event, who: withoutPhrases(event.who) } : event)),
  };
}

/** Format 1 knew only single steps. */
function asClassic(saved: unknown): unknown {
  const raid = saved as { options: object; seats: object[] };
  return {
    ...raid,
    options: { ...raid.options, classic: true, predatesRuns: true },
    seats: raid.seats.map((seat) => ({ ...seat, lastRun: 0, queued: [], safeUntil: 0 })),
    monster: null,
  };
}

/** Changes nothing. The new format number stops an older release from reading heats or more than twenty tokens. */
const withCrowds = (saved: unknown): unknown => saved;

function withoutHadProgram(saved: unknown): unknown {
  const { hadProgram: _hadProgram, ...raid } = saved as { hadProgram: boolean };
  return raid;
}

export const upgrades: Upgrades = [
  (saved) => asClassic(ontoSharedTable(saved)),
  withCrowds,
  unchanged,
  unchanged,
  withoutHadProgram,
];

/** Changes nothing. The new format number has tallies scored again, so that team raids alone give no rank. */
export const tallyUpgrades: Upgrades = [(saved) => saved];
