import { expect, test } from 'vitest';
import { chutes } from '../../../src/games/chutes/game.ts';
import { positionOf } from '../../../src/games/chutes/picture/position.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { MOVES_TO_BE_BEATEN } from '../../../src/games/table/results.ts';
import { MISSES_UNTIL_AWAY } from '../../../src/games/table/seats.ts';
import { english } from '../../../src/language/catalogues.ts';
import { startParty } from './party.ts';
import { ann, bob, cy, openTable, PEOPLE, startTable } from './table.ts';

function summary(table) {
  return table.results().map(({ playerId, ending, ranked, peopleBeaten, pushover }) => {
    const { name } = PEOPLE.find((person) => person.id === playerId);
    const notes = [peopleBeaten > 0 && `beat ${peopleBeaten}`, pushover && 'pushover', !ranked && 'unranked'];
    return [name, ending, ...notes.filter(Boolean)].join(' ');
  });
}

/** Everyone named spins a 1; everyone else's turn plays itself. */
function playRounds(table, rounds: number, spinners) {
  const lastRound = table.state.round + rounds;
  while (table.state.round < lastRound && table.state.dueAt !== null) {
    const { player } = table.state.seats[table.state.seatOnTurn];
    table.rig(1);
    if (spinners.some(({ id }) => id === player.id)) table.spin(player);
    else table.wait();
  }
}

function annWins(table) {
  table.place(49);
  table.spin(ann, 1);
}

test('a winner beats the people who played, and CPUs get no result', () => {
  const table = startTable(3, { cpus: 1 });
  playRounds(table, 1, [ann, bob, cy]);
  annWins(table);
  expect(summary(table)).toEqual(['Ann won beat 2', 'Bob lost', 'Cy lost']);
});

test('a win over CPUs is ranked but earns no overall points, and practice is not ranked', () => {
  const [race, practice] = [startTable(1, { cpus: 1 }), startTable(1)];
  annWins(race);
  annWins(practice);
  expect(summary(race)).toEqual(['Ann won pushover']);
  expect(practice.results()).toMatchObject([{ ending: 'won', ranked: false }]);
});

test('a friend who joins and leaves early loses, and gifts no win', () => {
  const table = startTable(2);
  playRounds(table, MOVES_TO_BE_BEATEN - 1, [ann, bob]);
  table.act(bob, { do: 'leave' });
  expect(summary(table)).toEqual(['Bob quit']);
  expect(table.view().callout).toContain('The only rival left too early');
});

test('a friend who joins and leaves does not turn a win over a CPU into one over people', () => {
  const table = openTable({ cpus: 1, dropIn: true });
  table.act(bob, { do: 'join' });
  playRounds(table, 1, [ann, bob]);
  table.act(bob, { do: 'leave' });
  annWins(table);
  expect(summary(table)).toEqual(['Ann won pushover', 'Bob quit']);
});

test('an idle second account is not a person beaten', () => {
  const table = startTable(2);
  playRounds(table, MOVES_TO_BE_BEATEN, [ann]);
  annWins(table);
  expect(summary(table)).toEqual(['Ann won pushover unranked']);
  expect(table.view().callout).toContain('The win is unranked');
});

test('leaving a game well under way does not rob the other player of the win', () => {
  const table = startTable(2);
  playRounds(table, MOVES_TO_BE_BEATEN, [ann, bob]);
  table.act(bob, { do: 'leave' });
  expect(summary(table)).toEqual(['Ann won beat 1', 'Bob quit']);
});

test('a seat that a CPU carries over the line wins its owner nothing', () => {
  const table = startTable(2);
  playRounds(table, 1, [ann, bob]);
  playRounds(table, 3, [bob]);
  table.place(49);
  table.rig(1);
  table.wait();
  expect(summary(table)).toEqual(['Ann quit', 'Bob won pushover unranked']);
  expect(table.view().callout).toMatch(/The CPU playing for .*Ann.*\n🏆 .*takes the win: .*Bob/);
});

test('someone who never spins takes the win from nobody', () => {
  const table = startTable(3);
  playRounds(table, 3, [bob, cy]);
  table.place(49, 5, 2);
  table.rig(1);
  table.wait();
  expect(summary(table)).toEqual(['Bob won beat 1', 'Cy lost']);
  expect([table.view().callout.includes('Won from'), table.results()[0].facts.lowestChance]).toEqual([
    false,
    undefined,
  ]);
});

test('the last person to leave ends the game, whatever CPUs remain', () => {
  const table = startTable(1, { cpus: 2 });
  table.spin(ann, 1);
  table.act(ann, { do: 'leave' });
  expect(summary(table)).toEqual(['Ann quit']);
});

test('letting a game expire counts as leaving it', () => {
  const table = startTable(2);
  playRounds(table, 1, [ann, bob]);
  chutes.close(table.state, 'expired', table.context);
  expect(summary(table)).toEqual(['Ann quit', 'Bob quit']);
});

test('a game that a moderator ends counts for nothing', () => {
  const table = startTable(3);
  playRounds(table, 1, [ann, bob, cy]);
  table.act(cy, { do: 'leave' });
  chutes.close(table.state, 'stopped', table.context);
  expect(summary(table)).toEqual([]);
});

test('a host who walked off before the start loses nothing', () => {
  const table = openTable({ cpus: 1 });
  table.act(bob, { do: 'join' });
  table.wait();
  table.act(bob, { do: 'start' });
  playRounds(table, 1, [bob]);
  chutes.close(table.state, 'expired', table.context);
  expect(summary(table)).toEqual(['Bob quit']);
});

test('a walkover for someone who is away is called off, since nobody stayed', () => {
  const table = startTable(2);
  playRounds(table, 1, [ann, bob]);
  playRounds(table, MOVES_TO_BE_BEATEN, [bob]);
  table.act(bob, { do: 'leave' });
  expect(summary(table)).toEqual(['Ann quit', 'Bob quit']);
  expect(table.view().callout).toContain('nobody stayed');
});

test.each([
  [1, false],
  [MOVES_TO_BE_BEATEN, true],
])('a walkover after %i moves shows a medal only if it is a win', (moves, isWin) => {
  const table = startTable(2);
  playRounds(table, moves, [ann, bob]);
  table.act(bob, { do: 'leave' });
  const hasMedal = JSON.stringify(table.view().sections).includes('🥇');
  expect([summary(table).includes('Ann won beat 1'), hasMedal]).toEqual([isWin, isWin]);
});

test('the picture does not celebrate a piece that finished while its player was away', () => {
  const table = startTable(2);
  table.place(50, 3);
  table.state.seats[0].moves = 5;
  expect(positionOf(table.state).winner).toBe(table.state.seats[0].token);
  table.state.seats[0].misses = MISSES_UNTIL_AWAY;
  expect(positionOf(table.state).winner).toBeUndefined();
});

test('one win against people outranks any number against CPUs', () => {
  const { tally, score, describe } = chutes.ranking;
  const tallyOf = (results) => results.reduce((soFar, result) => tally(soFar, result), undefined);
  const overCpus = { ending: 'won', peopleBeaten: 0, pushover: true };
  const mixed = tallyOf([{ ending: 'won', peopleBeaten: 3 }, overCpus, { ending: 'quit', peopleBeaten: 0 }]);
  expect(score(mixed)).toEqual([1, 1]);
  expect(score(tallyOf([overCpus, overCpus]))).toEqual([0, 2]);
  expect(describe(mixed, english)).toBe('1 win against people, 1 against CPUs, in 3 games');
});

test("two people who share a party's win with no CPU get no win against CPUs", () => {
  const party = startParty(2);
  party.place(49, 49);
  party.playRound(1, 1);
  const [result] = party.results();
  expect([result.ending, chutes.ranking.score(chutes.ranking.tally(undefined, result))]).toEqual(['won', [0, 0]]);
});

test('either duellist may spin first', () => {
  const firstWith = (seed) =>
    chutes.duel.begin([ann, bob], { now: 0, random: seededRandom(seed), turnTimeoutMs: 1 }).seats[0];
  expect(new Set([1, 2, 3, 4, 5, 6].map((seed) => firstWith(seed).player.id))).toEqual(new Set([ann.id, bob.id]));
});
