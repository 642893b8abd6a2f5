// The guesses and the box in the building, beside the detector.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Picture } from '../../../pictures/picture.ts';
import { SIZES } from '../rules/building.ts';
import { SECONDS_PER_TRY } from '../rules/hunt.ts';
import type { KnownHunt } from '../rules/known.ts';
import { drawBuilding, drawNightSky, HEIGHT, WIDTH } from './building.ts';
import { drawDetector, drawReading, drawTries } from './detector.ts';
import { drawSearch } from './guesses.ts';
import { rangesLine, textBoard } from './text-board.ts';

/** `caption` replaces the time left above the coins. */
export function huntPicture(hunt: KnownHunt, t: Catalogue, caption?: string): Picture {
  const { difficulty, tries, readings, ranges, revealedGold } = hunt;
  const size = SIZES[difficulty];
  const last = readings.at(-1);
  return {
    width: WIDTH,
    height: HEIGHT,
    alt: [
      t.gold.alt.building({ size }),
      last && t.gold.alt.guess({ number: readings.length, tries, room: last.room.join(', '), signal: last.signal }),
      revealedGold
        ? t.gold.alt.gold({ room: revealedGold.join(', ') })
        : t.gold.alt.box({ ranges: rangesLine(ranges) }),
    ]
      .filter(Boolean)
      .join(' '),
    text: () => textBoard(hunt),
    backdrop: {
      key: `gold ${size}`,
      draw(pen) {
        drawNightSky(pen);
        drawBuilding(pen, size);
        drawDetector(pen);
      },
    },
    draw(pen) {
      drawSearch(pen, hunt);
      drawReading(pen, last, t);
      const left = (tries - readings.length) * SECONDS_PER_TRY;
      drawTries(pen, tries, readings.length, caption ?? t.gold.drawn.timeLeft({ left }));
    },
  };
}
