import { type Catalogue, english } from '../../../language/catalogues.ts';
import type { View } from '../../view.ts';
import { DIFFICULTIES, SIZES } from '../rules/building.ts';
import { gameIdOf } from '../rules/game-id.ts';
import { isRanked, USUAL_TRIES } from '../rules/hunt.ts';
import type { Known } from '../rules/known.ts';
import type { NextTries } from '../rules/pot-o-gold.ts';
import { huntView } from './board.ts';

function kindOf(hunt: Known, { gold: { difficulty, kind } }: Catalogue): string {
  const size = SIZES[hunt.difficulty];
  return [
    difficulty[hunt.difficulty](),
    `${size} × ${size} × ${size}`,
    ...(hunt.isReplay ? [kind.replay()] : []),
    isRanked(hunt) ? kind.ranked() : kind.unranked(),
  ].join(' · ');
}

export function goldView(hunt: Known, t: Catalogue): View {
  return huntView(hunt, t, {
    title: `💰 ${hunt.isTeam ? t.gold.teamTitle() : t.gold.title()}`,
    smallPrint: [
      kindOf(hunt, t),
      ...(hunt.revealedGold ? [t.gold.gameId({ id: gameIdOf({ ...hunt, gold: hunt.revealedGold }) })] : []),
    ],
    finishedButtons: [{ label: t.gold.button.playAgain(), style: 'primary', intent: { rematch: true } }],
  });
}

export function describeTries(career: NextTries | undefined, _today: number, t: Catalogue = english): string {
  const played = DIFFICULTIES.filter((difficulty) => difficulty === 'classic' || career?.[difficulty]).reverse();
  const tries = played.map((name) =>
    t.gold.career.triesOn({ tries: career?.[name] ?? USUAL_TRIES, difficulty: t.gold.difficulty[name]() }),
  );
  return t.gold.career.next({ list: tries.join(', ') });
}
