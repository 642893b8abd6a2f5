// The podium's three steps, under a spotlight and confetti.
import { drawEmoji, drawLabel, drawLine, drawPath, drawRoundRect, fillRect } from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import { MEDALS } from '../../placing.ts';
import { seededRandom } from '../../random.ts';

export const WIDTH = 640;
export const HEIGHT = 620;
export const FLOOR = 300;
export const SKY = '#241a4d';
export const PANEL = '#171036';
export const FAINT = '#5d5296';
export const MEDAL_COLORS = ['#ffc933', '#dfe5f0', '#e08e4f'];
const CONFETTI = ['#ffc933', '#ff6b9a', '#5fd4f4', '#8be27a'];
export const STEP_WIDTH = 176;
/** The left edge and height of each place's step. */
export const STEPS: [number, number][] = [
  [232, 150],
  [52, 108],
  [412, 76],
];

export function drawStage(pen: Pen): void {
  fillRect(pen, SKY, 0, 0, WIDTH, HEIGHT);
  const beam = [
    [280, 0],
    [360, 0],
    [470, FLOOR],
    [170, FLOOR],
  ] as const;
  drawPath(pen, beam, { fill: '#3a2c73' });
  const random = seededRandom(1);
  for (let piece = 0; piece < 70; piece++) {
    const [x, y, lean] = [random.int(8, WIDTH - 8), random.int(6, 190), random.int(-8, 8)];
    drawLine(pen, [x, y], [x + lean, y + 12 - Math.abs(lean)], { stroke: random.pick(CONFETTI), lineWidth: 5 });
  }
  fillRect(pen, PANEL, 0, FLOOR, WIDTH, HEIGHT - FLOOR);
}

/** `count` players share the step. One that nobody is on is drawn low and empty. */
export function drawStep(pen: Pen, index: number, count: number, points: string): void {
  const [left = 0, height = 0] = STEPS[index] ?? [];
  const [middle, top] = [left + STEP_WIDTH / 2, FLOOR - (count > 0 ? height : 24)];
  drawRoundRect(pen, { x: left, y: top, width: STEP_WIDTH, height: FLOOR - top }, [12, 12, 0, 0], {
    fill: count > 0 ? MEDAL_COLORS[index] : FAINT,
  });
  if (count === 0) return;
  const prizes = Math.min(count, 3);
  const size = Math.min(index === 0 ? 124 : 88, (STEP_WIDTH + 10) / prizes);
  for (let prize = 0; prize < prizes; prize++) {
    const x = middle + (prize - (prizes - 1) / 2) * size * 0.9;
    drawEmoji(pen, index === 0 ? '🏆' : (MEDALS[index] ?? ''), x, top - size / 2 - 2, size);
  }
  drawLabel(pen, points, middle, top + height / 2, { size: index === 0 ? 76 : 54, color: SKY });
}
