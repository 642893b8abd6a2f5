// The spinner's needle, and the number that it points at.
import { drawDisc, drawLabel, drawPath, polar } from '../../../pictures/kit.ts';
import type { Part } from '../../../pictures/parts.ts';
import type { Pen } from '../../../pictures/picture.ts';
import { boxAround, INK, type Layout, SPINNER_RADIUS, spinnerAngle, WHITE } from './layout.ts';

/** With no spin it rests on the line between 6 and 1. */
export function needleAngle(spin: number | undefined): number {
  return spin === undefined ? -Math.PI / 2 : spinnerAngle(spin);
}

export function drawNeedle(pen: Pen, { spinner }: Layout, angle: number): void {
  const outline = [polar(spinner, angle, 31), polar(spinner, angle + 1.9, 10), polar(spinner, angle + Math.PI, 15)];
  drawPath(pen, [...outline, polar(spinner, angle - 1.9, 10)], { fill: INK });
  drawDisc(pen, ...spinner, 4, { fill: WHITE });
}

export function needle(layout: Layout, spin: number | undefined): Part {
  return {
    key: `needle ${spin}`,
    box: boxAround([layout.spinner], SPINNER_RADIUS + 8),
    draw(pen) {
      if (spin !== undefined) {
        const at = polar(layout.spinner, needleAngle(spin), SPINNER_RADIUS - 11);
        drawDisc(pen, ...at, 16, { fill: INK, stroke: WHITE, lineWidth: 2.5 });
        drawLabel(pen, String(spin), ...at, { size: 25, color: WHITE });
      }
      drawNeedle(pen, layout, needleAngle(spin));
    },
  };
}
