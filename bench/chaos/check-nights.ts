// Is each round of each night stored once, under its own number, and scored as it ended?
import type { Stored, StoredGame } from './stored.ts';

type StoredNight = StoredGame & { game: 'night' };

function faultsOf({ state, status }: StoredNight, sessions: StoredGame[]): string[] {
  const listed = state.rounds.flatMap(({ sessionIds }, index) => sessionIds.map((id) => `${index + 1}: ${id}`));
  const begun = sessions.map(({ id, roundNumber }) => `${roundNumber}: ${id}`);
  if (listed.join() !== begun.join()) return [`lists the rounds [${listed}], and began [${begun}]`];
  if (state.rounds.length > state.roundCount) return [`has ${state.rounds.length} rounds of ${state.roundCount}`];
  const awaited = status !== 'finished' && state.stage.is === 'round' && state.rounds.at(-1);
  return state.rounds.flatMap((round, index) => {
    const heats = sessions.filter(({ id }) => round.sessionIds.includes(id));
    const isOver = heats.every((heat) => heat.status === 'finished');
    if (isOver === (round === awaited)) return `is out of step with round ${index + 1}`;
    const scored = round.scores?.map(({ playerId }) => playerId) ?? [];
    if (new Set(scored).size < scored.length) return `scored someone twice in round ${index + 1}`;
    const wasPlayed = isOver && heats.some(({ closeReason }) => closeReason !== 'stopped');
    return (round.scores !== null) === wasPlayed ? [] : `misscored round ${index + 1}`;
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
