import { type Catalogue, translated } from '../../../language/catalogues.ts';
import type { CrowdTexts } from '../../crowd.ts';
import type { ViewContext } from '../../game.ts';
import type { View } from '../../view.ts';

export const EMOJI = '🎉';
export const COLOR = 0x8a63f5;

export function titleAndColor(t: Catalogue): Pick<View, 'title' | 'color'> {
  return { title: `${EMOJI} ${t.night.title()}`, color: COLOR };
}

/** A round's game may since have been taken out of the bot. */
export function roundTextsOf(
  t: Catalogue,
  { games }: Pick<ViewContext, 'games'>,
  gameId: string,
): CrowdTexts & { emoji: string } {
  const game = games?.find(({ id }) => id === gameId);
  if (!game?.crowd) return { emoji: EMOJI, title: t.night.title(), rules: '' };
  const { title, rules } = translated(game.crowd, t);
  return { emoji: game.emoji, title, rules };
}
