// A hunt's picture: the detector, beside its screen while the hunt is on, and beside the building before and after.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Picture } from '../../../pictures/picture.ts';
import { SIZES } from '../rules/building.ts';
import { SECONDS_PER_TRY } from '../rules/hunt.ts';
import type { KnownHunt } from '../rules/known.ts';
import { drawBuilding, drawNightSky, HEIGHT, WIDTH } from './building.ts';
import { drawDetector, drawReading, drawTries } from './detector.ts';
import { drawFinish, drawOpeningOffers } from './guesses.ts';
import { drawScope, drawScopeGlass } from './scope.ts';
import { offerDistances, textBoard } from './text-board.ts';

function altText(hunt: KnownHunt, t: Catalogue): string {
  const { difficulty, tries, readings, revealedGold, warmest } = hunt;
  const last = readings.at(-1);
  const { alt } = t.gold;
  return [
    alt.building({ size: SIZES[difficulty] }),
    last && alt.guess({ number: readings.length, tries, room: last.room.join(', '), signal: last.signal }),
    revealedGold && alt.gold({ room: revealedGold.join(', ') }),
    !revealedGold && warmest && alt.offers({ away: warmest.away, distances: offerDistances(hunt, warmest) }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** `caption` replaces the time left above the coins. */
export function huntPicture(hunt: KnownHunt, t: Catalogue, caption?: string): Picture {
  const { difficulty, tries, readings, revealedGold } = hunt;
  const size = SIZES[difficulty];
  const scopeCentre = revealedGold ? undefined : hunt.warmest;
  return {
    width: WIDTH,
    height: HEIGHT,
    alt: altText(hunt, t),
    text: () => textBoard(hunt, t),
    backdrop: {
      key: scopeCentre ? 'gold scope' : `gold ${size}`,
      draw(pen) {
        drawNightSky(pen);
        if (scopeCentre) drawScopeGlass(pen);
        else drawBuilding(pen, size);
        drawDetector(pen);
      },
    },
    draw(pen) {
      if (revealedGold) drawFinish(pen, hunt, revealedGold);
      else if (scopeCentre) drawScope(pen, hunt, scopeCentre);
      else drawOpeningOffers(pen, hunt);
      drawReading(pen, readings.at(-1), t);
      const left = (tries - readings.length) * SECONDS_PER_TRY;
      drawTries(pen, tries, readings.length, caption ?? t.gold.drawn.timeLeft({ left }));
    },
  };
}
