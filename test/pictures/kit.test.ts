import { expect, test } from 'vitest';
import { createCanvas } from '../../src/pictures/canvas.ts';
import { drawLabel } from '../../src/pictures/kit.ts';

function inkOf(text, style = {}) {
  const canvas = createCanvas(400, 50);
  drawLabel(canvas.getContext('2d'), text, 200, 25, { size: 30, color: '#fff', ...style });
  const pixels = canvas.data();
  const columns = [...new Uint32Array(new Uint8Array(pixels).buffer)].flatMap((ink, at) => (ink ? [at % 400] : []));
  return { shape: pixels.toString('base64'), width: Math.max(...columns) - Math.min(...columns) };
}

test('a label wider than its room is drawn smaller, and any other as it is', () => {
  expect(inkOf('Hinunter zu Feld 100!').width).toBeGreaterThan(250);
  expect(inkOf('Hinunter zu Feld 100!', { maxWidth: 150 }).width).toSatisfy((width) => width > 130 && width <= 150);
  expect(inkOf('Up!', { maxWidth: 150 })).toEqual(inkOf('Up!'));
});

test('Turkish and Russian letters each have a shape of their own, in the same type', () => {
  expect(new Set([...'ğşİжщы'].map((letter) => inkOf(letter).shape)).size).toBe(6);
  expect(inkOf('\u041e').width).toBe(inkOf('O').width);
});
