// The guesses plotted in the building, beside the detector.

import type { Catalogue } from '../../../language/catalogues.ts';
import type { Picture } from '../../../pictures/picture.ts';
import { codeBlock } from '../../words.ts';
import { SIZES } from '../rules/building.ts';
import type { Known } from '../rules/known.ts';
import { drawBuilding, drawGuesses, drawNight, HEIGHT, WIDTH } from './building.ts';
import { drawDetector, drawReading, drawTries } from './detector.ts';

const GAUGE_CELLS = 16;

function textGauge(signal: number, t: Catalogue): string {
  const filled = Math.floor((signal / 1000) * GAUGE_CELLS);
  return codeBlock([`${'█'.repeat(filled)}${'░'.repeat(GAUGE_CELLS - filled)} ${t.gold.signal({ signal })}`]);
}

export function huntPicture({ difficulty, tries, readings, revealedGold }: Known, t: Catalogue): Picture {
  const size = SIZES[difficulty];
  const last = readings.at(-1);
  return {
    width: WIDTH,
    height: HEIGHT,
    alt: [
      t.gold.alt.building({ size }),
      last && t.gold.alt.guess({ number: readings.length, tries, room: last.room.join(', '), signal: last.signal }),
      revealedGold && t.gold.alt.gold({ room: revealedGold.join(', ') }),
    ]
      .filter(Boolean)
      .join(' '),
    // The board's table already lists every guess.
    text: () => (last && !revealedGold ? textGauge(last.signal, t) : ''),
    backdrop: {
      key: `gold ${size}`,
      draw(pen) {
        drawNight(pen);
        drawBuilding(pen, size);
        drawDetector(pen);
      },
    },
    draw(pen) {
      drawGuesses(pen, size, readings, revealedGold);
      drawReading(pen, last, t);
      drawTries(pen, tries, readings.length, t);
    },
  };
}
