// Upgrades of saved games. Each reads an old format, so it must not use the current schemas or constants.
import { type Upgrades, unchanged } from '../../game.ts';

interface FirstFormat {
  seats: { player: { id: string; name: string }; ownSpins: number; hasLeft: boolean }[];
  turn: number;
  dueAt: number | null;
  actedAt: number;
  desertedAt: number | null;
  end: string | null;
}

/** Also drops the names that were English phrases: those of CPUs and of people whose data was deleted. */
function ontoSharedTable(saved: unknown): unknown {
  const { seats, dueAt, actedAt, desertedAt, end, ...rest } = saved as FirstFormat;
  const hasBegun = rest.turn > 0;
  return {
    ...rest,
    hasBegun,
    history: hasBegun ? null : '',
    hostWaitedForUntil: hasBegun ? null : dueAt,
    dueAt: dueAt ?? desertedAt ?? 0,
    end: end === 'won' ? 'played' : end,
    seats: seats.map(({ player, ownSpins, ...seat }) => ({
      ...seat,
      player: /^\d+$/.test(player.id) ? player : { id: player.id, name: '' },
      moves: ownSpins,
      isLate: false,
      leftAt: seat.hasLeft ? actedAt : null,
    })),
  };
}

/** Changes nothing. The new format number stops an older release from reading parties and their tokens. */
const withParties = (saved: unknown): unknown => saved;

export const upgrades: Upgrades = [ontoSharedTable, withParties, unchanged];
export const recordUpgrades: Record<'facts' | 'career', Upgrades> = {
  facts: [withParties, unchanged],
  career: [withParties],
};
