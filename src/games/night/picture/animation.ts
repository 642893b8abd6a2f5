// A night's podium in motion: the steps rise from third to first. Until then the standings are all that a night shows.
import { drawLabel, fillRect } from '../../../pictures/kit.ts';
import { type Animation, easeOut, progress, scaledTo } from '../../animation.ts';
import { drawStage, drawStep, FLOOR, PANEL, STEP_WIDTH, STEPS, WIDTH } from './steps.ts';

/** For each step, its points and the keys of the seats on it. */
export type PodiumPart = { points: number; seats: number[] }[];

const HEIGHT = 410;
const RISE_MS = 800;
const MOST_NAMED = 3;

export const nightAnimation: Animation = {
  longestMs: 5000,
  suspenseMs: 0,
  sizeOf: (moment) => moment.part('podium') && { width: WIDTH, height: HEIGHT },
  draw({ pen, drawCached, nameOf }, moment) {
    const { value: podium = [], ageMs = 0 } = moment.part<PodiumPart>('podium') ?? {};
    drawCached('stage', (copy) => scaledTo(WIDTH, copy, drawStage));
    scaledTo(WIDTH, pen, () => {
      const risen = (index: number): number => easeOut(progress(ageMs - (STEPS.length - 1 - index) * RISE_MS, RISE_MS));
      for (const [index, { points, seats }] of podium.entries()) {
        pen.save();
        pen.translate(0, FLOOR * (1 - risen(index)));
        drawStep(pen, index, seats.length, String(points));
        pen.restore();
      }
      fillRect(pen, PANEL, 0, FLOOR, WIDTH, HEIGHT - FLOOR);
      for (const [index, { seats }] of podium.entries()) {
        const x = (STEPS[index]?.[0] ?? 0) + STEP_WIDTH / 2;
        const names = seats.map((seat, line) =>
          line < MOST_NAMED - 1 || seats.length === MOST_NAMED ? nameOf?.(String(seat)) : `+${seats.length - line}`,
        );
        pen.globalAlpha = risen(index);
        for (const [line, name = ''] of names.slice(0, MOST_NAMED).entries()) {
          const style = { size: names.length > 1 ? 26 : 36, color: '#ffffff', maxWidth: STEP_WIDTH - 6 };
          drawLabel(pen, name, x, FLOOR + 28 + line * 30, style);
        }
      }
    });
  },
  cuesOf: () => [],
};
