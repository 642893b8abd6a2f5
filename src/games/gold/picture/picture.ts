// The guesses and the box in the building, beside the detector.

import type { Catalogue } from '../../../language/catalogues.ts';
import type { Picture } from '../../../pictures/picture.ts';
import { SIZES } from '../rules/building.ts';
import type { Known } from '../rules/known.ts';
import { drawBuilding, drawNight, HEIGHT, WIDTH } from './building.ts';
import { drawDetector, drawReading, drawTries } from './detector.ts';
import { drawSearch } from './guesses.ts';
import { rangesLine } from './spans.ts';
import { textBoard } from './text-board.ts';

export function huntPicture(hunt: Known, t: Catalogue): Picture {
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
        drawNight(pen);
        drawBuilding(pen, size);
        drawDetector(pen);
      },
    },
    draw(pen) {
      drawSearch(pen, hunt);
      drawReading(pen, last, t);
      drawTries(pen, tries, readings.length, t);
    },
  };
}
