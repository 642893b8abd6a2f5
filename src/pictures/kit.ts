// Drawing helpers that every game's picture shares: points, labels, shapes and emoji.
import { emojiSprite, FONT_FAMILIES } from './canvas.ts';
import type { Box, Pen } from './picture.ts';

export type Point = readonly [x: number, y: number];

/** The point at this angle and distance from another. */
export function polar([x, y]: Point, angle: number, distance: number): Point {
  return [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function heading(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

export interface LabelStyle {
  size: number;
  color: string;
  align?: 'left' | 'center' | 'right';
  /** A halo that keeps the label legible over anything. */
  outline?: string;
  /** A wider label is drawn smaller, to fit. Give it wherever the words are translated. */
  maxWidth?: number;
}

/** Sets the pen's font, and returns its size. */
function fitFont(pen: Pen, text: string, { size, maxWidth }: LabelStyle): number {
  pen.font = `${size}px ${FONT_FAMILIES}`;
  const width = maxWidth === undefined ? 0 : pen.measureText(text).width;
  if (maxWidth === undefined || width <= maxWidth) return size;
  const smaller = Math.max(1, Math.floor((size * maxWidth) / width));
  pen.font = `${smaller}px ${FONT_FAMILIES}`;
  return smaller;
}

export function splitEmoji(label: string): { emoji: string; text: string } {
  const [emoji = ''] = /^\p{Emoji_Presentation}/u.exec(label) ?? [];
  return { emoji, text: label.slice(emoji.length) };
}

export function labelWidth(pen: Pen, label: string, style: LabelStyle): number {
  const { emoji, text } = splitEmoji(label);
  const size = fitFont(pen, text, style);
  return pen.measureText(text).width + (emoji ? size : 0);
}

/**
 * Latin and Cyrillic only, centred on `y`. A language with another script uses digits, after one emoji. Players' names
 * stay out of pictures, since no font covers them all.
 */
export function drawLabel(pen: Pen, label: string, x: number, y: number, style: LabelStyle): void {
  const { emoji, text } = splitEmoji(label);
  const size = fitFont(pen, text, style);
  if (emoji) {
    const left = x - labelWidth(pen, label, style) * { left: 0, center: 0.5, right: 1 }[style.align ?? 'center'];
    drawEmoji(pen, emoji, left + size / 2, y, size);
    drawLabel(pen, text, left + size, y, { ...style, align: 'left' });
    return;
  }
  pen.textAlign = style.align ?? 'center';
  pen.textBaseline = 'alphabetic';
  const baseline = y + size * 0.35;
  if (style.outline) {
    pen.lineJoin = 'round';
    pen.lineWidth = size / 4;
    pen.strokeStyle = style.outline;
    pen.strokeText(text, x, baseline);
  }
  pen.fillStyle = style.color;
  pen.fillText(text, x, baseline);
}

export interface Paint {
  fill?: string;
  stroke?: string;
  lineWidth?: number;
}

/** Fills and strokes the current path. */
export function paint(pen: Pen, { fill, stroke, lineWidth = 2 }: Paint): void {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = lineWidth;
    pen.stroke();
  }
}

/** Rounded to whole pixels, so that the edges stay sharp. */
export function fillRect(pen: Pen, color: string, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = color;
  pen.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
}

export function drawRoundRect(pen: Pen, { x, y, width, height }: Box, radii: number | number[], style: Paint): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radii);
  paint(pen, style);
}

export function drawLine(pen: Pen, from: Point, to: Point, style: Paint): void {
  drawPath(pen, [from, to], style);
}

export function drawDisc(pen: Pen, x: number, y: number, radius: number, style: Paint): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  paint(pen, style);
}

export function drawPath(pen: Pen, points: readonly Point[], style: Paint): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  paint(pen, style);
}

/** Draws the Twemoji artwork that Discord shows for the same character, centred on the point. */
export function drawEmoji(pen: Pen, emoji: string, x: number, y: number, size: number): void {
  const pixels = Math.round(size);
  pen.drawImage(emojiSprite(emoji, pixels), Math.round(x - pixels / 2), Math.round(y - pixels / 2), pixels, pixels);
}
