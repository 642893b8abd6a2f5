// Is each round of each night stored once, under its own number, and scored as it ended?
import type { Stored, StoredGame } from './stored.ts';

type StoredNight = StoredGame & { game: 'night' };

function faultsOf({ state, status }: StoredNight, rounds: StoredGame[]): string[] {
  const listed = state.rounds.flatMap(({ sessionId }, index) => (sessionId ? `${index + 1}: ${sessionId}` : []));
  const begun = rounds.map(({ id, roundNumber }) => `${roundNumber}: ${id}`);
  if (listed.join() !== begun.join()) return [`lists the rounds [${listed}], and began [${begun}]`];
  if (state.rounds.length > state.roundCount) return [`has ${state.rounds.length} rounds of ${state.roundCount}`];
  const awaitedId = status !== 'finished' && state.stage.is === 'round' && state.rounds.at(-1)?.sessionId;
  return rounds.flatMap((round) => {
    const isOver = round.status === 'finished';
    const isScored = state.rounds.find(({ sessionId }) => sessionId === round.id)?.scores !== null;
    if (isOver === (round.id === awaitedId)) return `is out of step with round ${round.roundNumber}`;
    return isScored === (isOver && round.closeReason !== 'stopped') ? [] : `misscored round ${round.roundNumber}`;
  });
}

export function wrongRounds({ games }: Stored): string[] {
  const all = [...games.values()];
  return all.flatMap((night) => {
    if (night.game !== 'night') return [];
    const rounds = all.filter(({ roundOf }) => roundOf === night.id);
    return faultsOf(night, rounds).map((fault) => `night ${night.id} ${fault}`);
  });
}
