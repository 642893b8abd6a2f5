// A party played through the real rules.
import { chutes } from '../../../src/games/chutes/game.ts';
import { PEOPLE, startTable } from './table.ts';

export function startParty(people: number, options = {}) {
  const table = startTable(people, { party: true, ...options });
  const choose = (player, choice, round = table.state.round) => table.act(player, { do: 'choose', choice, round });
  return {
    ...table,
    choose,
    /** Each person in turn presses for the spin given, or with null does nothing, until the round is played. */
    playRound(...spins) {
      const { round } = table.state;
      table.context.now += 2000;
      const racing = table.state.seats.filter(({ square, hasLeft }) => square < 50 && !hasLeft);
      table.rig(...racing.map((seat) => spins[table.state.seats.indexOf(seat)] ?? 1));
      for (const [index, spin] of spins.entries()) if (spin) choose(PEOPLE[index], spin > 3 ? 'long' : 'short');
      if (table.state.round === round && !table.state.end) table.wait();
    },
    order: () => chutes.crowd.order(table.state),
    places: () => table.results().map(({ ending, place }) => [ending, place]),
  };
}
