// Draws the detector: its dial, its reading and the tries left.
import type { Catalogue } from '../../../language/catalogues.ts';
import { drawDisc, drawLabel, drawLine, drawPath, drawRoundRect, labelWidth, paint } from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import { warmthOf } from '../rules/building.ts';
import type { Reading } from '../rules/hunt.ts';
import { INK, WARMTH_COLORS } from './building.ts';

export const CENTRE_X = 524;
export const PIVOT_Y = 170;
const DIAL_RADIUS = 70;
const TRIES_PER_ROW = 10;
const DISPLAY_WIDTH = 168;
const ARROW_ROOM = 28;

const angleOf = (signal: number): number => Math.PI * (1 + signal / 1000);

function onDial(signal: number, radius: number): [number, number] {
  return [CENTRE_X + Math.cos(angleOf(signal)) * radius, PIVOT_Y + Math.sin(angleOf(signal)) * radius];
}

function drawPlate(pen: Pen, top: number, width: number, height: number, fill: string, stroke?: string): void {
  drawRoundRect(pen, { x: CENTRE_X - width / 2, y: top, width, height }, width > 190 ? 22 : 12, {
    fill,
    stroke,
    lineWidth: 4,
  });
}

export function drawDial(pen: Pen): void {
  for (let signal = 0; signal < 1000; signal += 50) {
    pen.beginPath();
    pen.arc(CENTRE_X, PIVOT_Y, DIAL_RADIUS, angleOf(signal + 4), angleOf(signal + 46));
    paint(pen, { stroke: WARMTH_COLORS[warmthOf(signal + 25)], lineWidth: 22 });
  }
}

export function drawDetector(pen: Pen): void {
  drawLine(pen, [590, 72], [606, 26], { stroke: '#d9a441', lineWidth: 5 });
  drawDisc(pen, 606, 26, 9, { fill: '#ffe98a', stroke: INK });
  drawPlate(pen, 70, 204, 336, '#242b4d', '#d9a441');
  drawDial(pen);
  drawLabel(pen, '0', CENTRE_X - DIAL_RADIUS, PIVOT_Y + 18, { size: 20, color: '#c9d2fa' });
  drawLabel(pen, '1000', CENTRE_X + DIAL_RADIUS - 6, PIVOT_Y + 18, { size: 20, color: '#c9d2fa' });
  drawPlate(pen, 204, 180, 92, INK);
}

export function drawNeedle(pen: Pen, signal: number): void {
  pen.lineCap = 'round';
  for (const [stroke, lineWidth] of [
    [INK, 10],
    ['#ffffff', 5],
  ] as const) {
    drawPath(pen, [onDial(signal, 0), onDial(signal, DIAL_RADIUS + 8)], { stroke, lineWidth });
  }
  drawDisc(pen, CENTRE_X, PIVOT_Y, 10, { fill: '#d9a441', stroke: INK, lineWidth: 3 });
}

export function drawReading(pen: Pen, reading: Reading | undefined, t: Catalogue): void {
  const signal = reading?.signal ?? 0;
  drawNeedle(pen, signal);
  drawLabel(pen, reading ? t.gold.signal({ signal }) : '– – –', CENTRE_X, 236, {
    size: 48,
    color: '#ffffff',
    maxWidth: DISPLAY_WIDTH,
  });
  const trend = reading?.trend;
  const color = trend === 'colder' ? '#8cc8ff' : trend === 'warmer' || trend === 'found' ? '#ffc966' : '#c9d2fa';
  const rise = trend === 'warmer' ? 8 : trend === 'colder' ? -8 : 0;
  const [word, room] = [t.gold.drawn[trend ?? 'ready'](), rise ? ARROW_ROOM : 0];
  const style = { size: 25, color, maxWidth: DISPLAY_WIDTH - room };
  drawLabel(pen, word, CENTRE_X + room / 2, 274, style);
  if (rise) {
    const [x, y] = [CENTRE_X - (labelWidth(pen, word, style) + room) / 2 + 10, 276];
    drawPath(
      pen,
      [
        [x - 10, y + rise],
        [x + 10, y + rise],
        [x, y - rise],
      ],
      { fill: color },
    );
  }
}

/** A coin for each try left, and an empty ring for each one spent. */
export function drawTries(pen: Pen, tries: number, used: number, caption: string): void {
  drawLabel(pen, caption, CENTRE_X, 319, { size: 26, color: '#ffffff', maxWidth: 188 });
  const rows = Math.ceil(tries / TRIES_PER_ROW);
  const rowHeight = rows > 3 ? 14 : 18;
  for (let index = 0; index < tries; index++) {
    const x = CENTRE_X + ((index % TRIES_PER_ROW) - (Math.min(tries, TRIES_PER_ROW) - 1) / 2) * 17.5;
    const y = 365 + (Math.floor(index / TRIES_PER_ROW) - (rows - 1) / 2) * rowHeight;
    if (index < tries - used) drawDisc(pen, x, y, 6.5, { fill: '#f5b82e' });
    else drawDisc(pen, x, y, 5, { stroke: '#66709f', lineWidth: 1.5 });
  }
}
