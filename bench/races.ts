// How many simulated racers find the gold before the clock runs out.
import { DIFFICULTIES, type Difficulty, randomRoom, SIZES } from '../src/games/gold/rules/building.ts';
import { openingOffers } from '../src/games/gold/rules/offers.ts';
import { standingsOf } from '../src/games/gold/rules/race/known.ts';
import { seededRandom } from '../src/games/random.ts';
import { judgingBothRings, judgingOneRing, tappingAtRandom, typingInTheRanges } from '../test/games/gold/hunters.ts';
import { beginRace, type Habit, runRace } from '../test/games/gold/racers.ts';

const RACES = 200;
const HABITS: Record<string, Habit> = {
  'judges both rings, 8 s': { hunter: judgingBothRings, secondsPerGuess: 8 },
  'judges both rings, 15 s': { hunter: judgingBothRings, secondsPerGuess: 15 },
  'judges one ring, 5 s': { hunter: judgingOneRing, secondsPerGuess: 5 },
  'taps at random, 2 s': { hunter: tappingAtRandom, secondsPerGuess: 2 },
  'types anything in the ranges, 12 s': { hunter: typingInTheRanges, secondsPerGuess: 12 },
};

/** Each race has one racer of each habit. */
function simulate(difficulty: Difficulty): object[] {
  const random = seededRandom(1);
  const habits = Object.values(HABITS);
  const finishes = Array.from({ length: RACES }, () => {
    const race = { ...beginRace(habits.length, random), difficulty, gold: randomRoom(SIZES[difficulty], random) };
    for (const racer of race.seats) racer.offers = openingOffers(SIZES[difficulty], random);
    runRace(race, habits, random);
    return standingsOf(race).toSorted((a, b) => a.letter.localeCompare(b.letter));
  });
  const share = ({ length }: unknown[]): string => `${Math.round((100 * length) / RACES)}%`;
  return Object.keys(HABITS).map((racer, seat) => {
    const own = finishes.flatMap((standings) => standings[seat] ?? []);
    const found = share(own.filter(({ status }) => status === 'found'));
    return { difficulty, racer, found, won: share(own.filter(({ place }) => place === 1)) };
  });
}

console.log(`${RACES} races in each building, with the seconds that a guess takes on average.`);
console.table(DIFFICULTIES.flatMap(simulate));
