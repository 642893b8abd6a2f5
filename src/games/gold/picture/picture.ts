// The guesses plotted in the building, beside the detector.
import type { Picture } from '../../../pictures/picture.ts';
import { codeBlock } from '../../words.ts';
import type { Room } from '../rules/building.ts';
import type { Reading } from '../rules/hunt.ts';
import { drawBuilding, drawGuesses, drawNight, HEIGHT, WIDTH } from './building.ts';
import { drawDetector, drawReading, drawTries } from './detector.ts';

/** All that a picture knows, so it cannot give the gold away early. */
export interface PicturedHunt {
  size: number;
  tries: number;
  readings: Reading[];
  revealedGold: Room | undefined;
}

const GAUGE_CELLS = 16;

function textGauge(signal: number): string {
  const filled = Math.floor((signal / 1000) * GAUGE_CELLS);
  return codeBlock([`${'█'.repeat(filled)}${'░'.repeat(GAUGE_CELLS - filled)} ${signal.toFixed(1)}`]);
}

export function huntPicture({ size, tries, readings, revealedGold }: PicturedHunt): Picture {
  const last = readings.at(-1);
  return {
    width: WIDTH,
    height: HEIGHT,
    alt: [
      `A building of ${size} by ${size} by ${size} rooms, and a detector.`,
      last && `Guess ${readings.length} of ${tries}, at ${last.room.join(', ')}, reads ${last.signal.toFixed(1)}.`,
      revealedGold && `The gold was at ${revealedGold.join(', ')}.`,
    ]
      .filter(Boolean)
      .join(' '),
    // The board's table already lists every guess.
    text: () => (last && !revealedGold ? textGauge(last.signal) : ''),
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
      drawReading(pen, last);
      drawTries(pen, tries, readings.length);
    },
  };
}
