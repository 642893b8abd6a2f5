// A hunt's picture: the search, beside the detector.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Picture } from '../../../pictures/picture.ts';
import { SIZES } from '../rules/building.ts';
import { SECONDS_PER_TRY } from '../rules/hunt.ts';
import type { KnownHunt } from '../rules/known.ts';
import { OFFER_LETTERS } from '../rules/offers.ts';
import { HEIGHT, WIDTH } from './building.ts';
import { drawReading, drawTries } from './detector.ts';
import { backdropOf, drawSearch } from './search.ts';
import { cluesOf, textBoard } from './text-board.ts';

function altText(hunt: KnownHunt, t: Catalogue): string {
  const { difficulty, tries, readings, revealedGold } = hunt;
  const last = readings.at(-1);
  const { alt } = t.gold;
  return [
    alt.building({ size: SIZES[difficulty] }),
    last && alt.guess({ number: readings.length, tries, room: last.room.join(', '), signal: last.signal }),
    revealedGold && alt.gold({ room: revealedGold.join(', ') }),
    ...cluesOf(hunt, t).map(({ toGold, toOffers }, index) => {
      // Several languages write a decimal with a comma.
      const distances = toOffers.map((distance, offer) => `${OFFER_LETTERS[offer]} ${distance}`).join('; ');
      return alt[index === 0 ? 'offers' : 'second']({ away: toGold, distances });
    }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** `caption` replaces the time left above the coins. */
export function huntPicture(hunt: KnownHunt, t: Catalogue, caption?: string): Picture {
  const { tries, readings } = hunt;
  return {
    width: WIDTH,
    height: HEIGHT,
    get alt() {
      return altText(hunt, t);
    },
    text: () => textBoard(hunt, t),
    backdrop: backdropOf(hunt),
    draw(pen) {
      drawSearch(pen, hunt);
      drawReading(pen, readings.at(-1), t);
      const left = (tries - readings.length) * SECONDS_PER_TRY;
      drawTries(pen, tries, readings.length, caption ?? t.gold.drawn.timeLeft({ left }));
    },
  };
}
