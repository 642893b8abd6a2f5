// The part of a hunt's picture beside the detector: its screen while the hunt is on, and the building before and after.
import type { Pen, Picture } from '../../../pictures/picture.ts';
import { SIZES } from '../rules/building.ts';
import type { Search } from '../rules/known.ts';
import { drawBuilding, drawNightSky } from './building.ts';
import { drawDetector } from './detector.ts';
import { drawFinish, drawOpeningOffers } from './guesses.ts';
import { drawScope, drawScopeGlass } from './scope.ts';

export function backdropOf({ difficulty, warmest, revealedGold }: Search): Picture['backdrop'] {
  const hasScope = warmest && !revealedGold;
  return {
    key: hasScope ? 'gold scope' : `gold ${SIZES[difficulty]}`,
    draw(pen) {
      drawNightSky(pen);
      if (hasScope) drawScopeGlass(pen);
      else drawBuilding(pen, SIZES[difficulty]);
      drawDetector(pen);
    },
  };
}

export function drawSearch(pen: Pen, search: Search): void {
  if (search.revealedGold) drawFinish(pen, search, search.revealedGold);
  else if (search.warmest) drawScope(pen, search, search.warmest);
  else drawOpeningOffers(pen, search);
}
