// A race in motion: a dial for each racer, whose needle swings to the level of their warmest guess.
import { drawEmoji, drawLabel, drawRoundRect, fillRect } from '../../../../pictures/kit.ts';
import type { Pen } from '../../../../pictures/picture.ts';
import {
  type Animation,
  type Changing,
  isSeatKey,
  type Moment,
  mix,
  progress,
  type Size,
  scaledTo,
  swing,
  winnersAt,
} from '../../../animation.ts';
import type { SeatPart } from '../../../recording.ts';
import { SWING_MS } from '../animation.ts';
import { INK } from '../building.ts';
import { CENTRE_X, drawDial, drawNeedle, PIVOT_Y } from '../detector.ts';
import { COIN } from './track.ts';

/** `level` is 0 before a guess, then the warmth from 1, and last a find. It is all that the shared board shows. */
export type RacerPart = SeatPart<[level: number, triesUsed: number, letter: string]>;

/** A signal in the middle of each level. */
const SIGNALS = [0, 300, 675, 810, 910, 975, 1000];
export const FOUND = SIGNALS.length - 1;
const CELL = { width: 200, height: 160 };
const PIVOT = { x: CELL.width / 2, y: 100 };
const WOBBLE = 120;

function gridOf(moment: Moment): Size & { columns: number } {
  const count = Math.max(1, moment.seats().length);
  const columns = Math.min(count, Math.ceil(Math.sqrt(count * 1.25)));
  return { columns, width: columns * CELL.width, height: Math.ceil(count / columns) * CELL.height };
}

function inEachCell<Item>(pen: Pen, moment: Moment, items: Item[], draw: (item: Item) => void): void {
  const { width, columns } = gridOf(moment);
  scaledTo(width, pen, () => {
    for (const [index, item] of items.entries()) {
      pen.save();
      pen.translate((index % columns) * CELL.width, Math.floor(index / columns) * CELL.height);
      draw(item);
      pen.restore();
    }
  });
}

/** Moves the pen so that the detector's dial is drawn in the cell. */
function onDial(pen: Pen, draw: () => void): void {
  pen.translate(PIVOT.x - CENTRE_X, PIVOT.y - PIVOT_Y);
  draw();
  pen.translate(CENTRE_X - PIVOT.x, PIVOT_Y - PIVOT.y);
}

/** A guess that is no warmer still shakes the needle, so that it can be seen. */
function signalOf({ value, before, ageMs }: Changing<RacerPart>): number {
  const share = progress(ageMs, SWING_MS);
  const [from = 0, to = 0] = [SIGNALS[(before ?? value)[3]], SIGNALS[value[3]]];
  const hasGuessed = before !== undefined && before[4] !== value[4];
  return Math.max(0, Math.min(1000, mix(hasGuessed && from === to ? to - WOBBLE : from, to, swing(share))));
}

const BANNER = { width: 640, height: 130 };

/** Most dials end as pots, so the winner is named across the foot of the picture. */
function drawBanner(pen: Pen, winners: string[], foot: number): void {
  const height = Math.min(BANNER.height, foot / 4);
  fillRect(pen, `${INK}e6`, 0, foot - height, BANNER.width, height);
  const style = { size: height * 0.6, color: COIN, maxWidth: BANNER.width - 2 * height };
  drawLabel(pen, `🏆 ${winners.slice(0, 3).join(' · ')}`, BANNER.width / 2, foot - height / 2, style);
}

export const raceAnimation: Animation = {
  longestMs: 1200,
  suspenseMs: 0,
  sizeOf: gridOf,
  draw({ pen, width, height, drawCached, nameOf }, moment) {
    const racers = moment.seats<RacerPart>();
    const looks = racers.map(([key, { value }]) => ({ name: nameOf?.(key) ?? value[5], hasFound: value[3] === FOUND }));
    drawCached(JSON.stringify(looks), (copy) => {
      fillRect(copy, INK, 0, 0, width, height);
      inEachCell(copy, moment, looks, ({ name, hasFound }) => {
        const plate = { x: 5, y: 5, width: CELL.width - 10, height: CELL.height - 10 };
        drawRoundRect(copy, plate, 18, { fill: hasFound ? COIN : '#242b4d' });
        if (!hasFound) onDial(copy, () => drawDial(copy));
        const style = { size: 40, color: hasFound ? INK : '#ffffff', maxWidth: CELL.width - 24 };
        drawLabel(copy, [...name].slice(0, 12).join(''), PIVOT.x, 132, style);
      });
    });
    inEachCell(pen, moment, racers, ([, racer]) => {
      if (racer.value[3] !== FOUND) return onDial(pen, () => drawNeedle(pen, signalOf(racer)));
      const growth = racer.before?.[3] === FOUND ? 1 : swing(progress(racer.ageMs, SWING_MS));
      pen.translate(PIVOT.x, 60);
      pen.scale(growth, growth);
      drawEmoji(pen, '💰', 0, 0, 92);
    });
    const winners = winnersAt<RacerPart>(moment, SWING_MS).map(([key, { value }]) => nameOf?.(key) ?? value[5]);
    if (winners.length > 0)
      scaledTo(BANNER.width, pen, () => drawBanner(pen, winners, (BANNER.width * height) / width));
  },
  cuesOf(key, moment) {
    const racer = isSeatKey(key) ? moment.part<RacerPart>(key) : undefined;
    if (!racer?.before || racer.before[4] === racer.value[4]) return [];
    return [{ sound: racer.value[3] === FOUND ? 'coin' : 'detector', pitch: racer.value[3] / FOUND }];
  },
};
