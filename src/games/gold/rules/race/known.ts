// What may be known of a race. Views and pictures get their rooms and readings only from here.
import { placeIn } from '../../../placing.ts';
import type { Player } from '../../../player.ts';
import { type Difficulty, type Room, warmthOf } from '../building.ts';
import { type Reading, readingsOf } from '../hunt.ts';
import { type KnownHunt, knownHunt } from '../known.ts';
import { bestSignal, foundInMs, orderOf } from './results.ts';
import { hasFound, huntOf, type Race, type Racer } from './state.ts';

/** What everyone may know of a racer. */
export interface Standing {
  player: Player;
  /** Identifies them in pictures. A number could be mistaken for a place or a coordinate. */
  letter: string;
  /** Undefined for someone who has left, or has made no guess. */
  place: number | undefined;
  status: 'found' | 'hunting' | 'outOfTries' | 'noGuess' | 'left';
  triesUsed: number;
  /**
   * The level of their best signal. The exact signal would be a clue to others, since first guesses are predictable.
   */
  warmth: number;
  foundInMs: number | null;
}

function statusOf(race: Race, racer: Racer): Standing['status'] {
  if (racer.hasLeft) return 'left';
  if (racer.doneAt !== null) return hasFound(race, racer) ? 'found' : 'outOfTries';
  return racer.guesses.length > 0 ? 'hunting' : 'noGuess';
}

/** A to D name the offered rooms, which a racer sees on the same board. */
const ALPHABET = 'EFGHIJKLMNOPQRSTUVWXYZ';

/** E to Z, and then EE, EF and so on. */
export function letterOf(index: number): string {
  return ALPHABET.charAt(Math.floor(index / ALPHABET.length) - 1) + ALPHABET.charAt(index % ALPHABET.length);
}

function inOrder<More>(race: Race, moreOf: (racer: Racer) => More): (Standing & More)[] {
  const order = orderOf(race);
  const placed = order.flat();
  const others = race.seats.filter((racer) => !placed.includes(racer));
  return [...placed, ...others.toSorted((a, b) => Number(a.hasLeft) - Number(b.hasLeft))].map((racer) => ({
    player: racer.player,
    letter: letterOf(race.seats.indexOf(racer)),
    place: placeIn(order, racer),
    status: statusOf(race, racer),
    triesUsed: racer.guesses.length,
    warmth: warmthOf(bestSignal(race, racer)),
    foundInMs: foundInMs(race, racer),
    ...moreOf(racer),
  }));
}

/** Best first. */
export function standingsOf(race: Race): Standing[] {
  return inOrder(race, () => ({}));
}

/** A racer's own hunt. Running out of tries does not show them the gold, which they could pass on. */
export function ownHuntOf(race: Race, racer: Racer): KnownHunt {
  const hunt = knownHunt(huntOf(race, racer));
  return race.end || hunt.ending === 'won' ? hunt : { ...hunt, revealedGold: undefined };
}

/** A racer's standing with all of their readings, which are public once the race is over. */
export type Trail = Standing & { readings: Reading[] };

export interface Revealed {
  difficulty: Difficulty;
  tries: number;
  gold: Room;
  /** Best first. */
  trails: Trail[];
}

/** Everything, once a race that began is over. */
export function revealedOf(race: Race): Revealed | undefined {
  if (!race.end || !race.hasBegun) return undefined;
  const { difficulty, tries, gold } = race;
  return { difficulty, tries, gold, trails: inOrder(race, (racer) => ({ readings: readingsOf(huntOf(race, racer)) })) };
}
