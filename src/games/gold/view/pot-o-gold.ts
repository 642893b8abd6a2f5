// A Pot O' Gold hunt's board, its shared result and its line in `/profile`.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Refused } from '../../game.ts';
import type { Button, View } from '../../view.ts';
import { DIFFICULTIES, SIZES } from '../rules/building.ts';
import { gameIdOf } from '../rules/game-id.ts';
import { type HuntAction, type HuntRefusal, isRanked, USUAL_TRIES } from '../rules/hunt.ts';
import type { KnownHunt } from '../rules/known.ts';
import type { NextTries } from '../rules/pot-o-gold.ts';
import { challengeButton, GOLD_COLOR, huntIntent, huntView, sharedLine } from './board.ts';

function kindOf(hunt: KnownHunt, { gold: { difficulty, kind } }: Catalogue): string {
  const size = SIZES[hunt.difficulty];
  return [
    difficulty[hunt.difficulty](),
    `${size} × ${size} × ${size}`,
    ...(hunt.isReplay ? [kind.replay()] : []),
    isRanked(hunt) ? kind.ranked() : kind.unranked(),
  ].join(' · ');
}

export function goldView(hunt: KnownHunt, t: Catalogue, isPrivate = false): View<HuntAction> {
  const share: Button[] = isPrivate ? [{ label: t.daily.button.share(), intent: { panel: 'share' } }] : [];
  return huntView(hunt, t, {
    title: `💰 ${hunt.isTeam ? t.gold.teamTitle() : t.gold.title()}`,
    smallPrint: [
      kindOf(hunt, t),
      ...(hunt.revealedGold ? [t.gold.gameId({ id: gameIdOf({ ...hunt, gold: hunt.revealedGold }) })] : []),
    ],
    finishedButtons: [
      { label: t.gold.button.playAgain(), style: 'primary', intent: { rematch: true } },
      challengeButton(t),
      ...share,
    ],
  });
}

/** Those who read it have not seen the gold, so they can try the same hunt. */
export function soloShareView(hunt: KnownHunt, t: Catalogue): View | Refused<HuntRefusal> {
  if (!hunt.revealedGold) return { refusal: { kind: 'notOver' } };
  const { button, difficulty, kind } = t.gold;
  const afterword = [difficulty[hunt.difficulty](), ...(hunt.isReplay ? [kind.replay()] : [])].join(' · ');
  const gameId = gameIdOf({ ...hunt, gold: hunt.revealedGold });
  return {
    title: `💰 ${t.gold.title()}`,
    color: GOLD_COLOR,
    text: sharedLine(hunt, t, afterword),
    rows: [
      [
        { label: button.start(), style: 'primary', intent: huntIntent('begin', hunt.difficulty) },
        { label: button.replay(), intent: huntIntent('begin', '', 'solo', gameId) },
      ],
    ],
  };
}

export function describeTries(career: NextTries | undefined, _today: number, t: Catalogue): string {
  const played = DIFFICULTIES.filter((difficulty) => difficulty === 'classic' || career?.[difficulty]).reverse();
  const tries = played.map((name) =>
    t.gold.career.triesOn({ tries: career?.[name] ?? USUAL_TRIES, difficulty: t.gold.difficulty[name]() }),
  );
  return t.gold.career.next({ list: t.list(tries) });
}
