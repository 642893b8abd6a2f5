// A raid in motion: the whole map, with raiders who glide over it and a monster that pounces.
import { drawDisc, drawLabel, fillRect, labelWidth, type Point } from '../../../pictures/kit.ts';
import {
  type Animation,
  between,
  type Changing,
  type Cue,
  easeOut,
  isSeatKey,
  type Moment,
  progress,
  type Surface,
} from '../../animation.ts';
import type { SeatPart } from '../../recording.ts';
import { type Grid, OFF_MAP } from '../rules/grid.ts';
import { drawFigure, drawMonster, drawRun } from './figures.ts';
import { drawLitArea, measure } from './lit-area.ts';
import { nameOffsets } from './name-tags.ts';
import { DARKNESS, drawCoin } from './tiles.ts';
import { wholeOf } from './window.ts';

export interface MapPart {
  width: number;
  height: number;
}
/** Its figure is its gold. `kind` is `p` for a person, `n` for a bot whose name is shown or `b` for another, then `s` while safe and `w` for a winner. */
export type RaiderPart = SeatPart<[at: number, kind: string]>;
/** `prey` is a seat's key. */
export type MonsterPart = [at: number, isAwake: boolean, prey: number | null, catches: number];

export const rowKey = (row: number): string => `r${row}`;

const TILE_PIXELS = 56;
const GLIDE_MS = 320;
const COIN_MS = 700;
const POUNCE_MS = 700;
/** On smaller tiles, names would cover the map. */
const SMALLEST_NAMED_TILE = 26;
/** A sole winner grows to this share of the picture's height. */
const WINNER_SHARE = 0.16;
const NAME_LETTERS = 9;

function gridAt(moment: Moment): Grid {
  const { width = 1, height = 1 } = moment.part<MapPart>('map')?.value ?? {};
  const rows = Array.from({ length: height }, (_, row) => moment.part<string>(rowKey(row))?.value);
  return { width, tiles: rows.join('') };
}

function gainOf({ value, before }: Changing<RaiderPart>): number {
  return Number(value[1]) - Number(before?.[1] ?? value[1]);
}

function isPouncing({ value, before, ageMs }: Changing<MonsterPart>): boolean {
  return before !== undefined && value[3] > before[3] && ageMs < POUNCE_MS;
}

function draw(surface: Surface, moment: Moment): void {
  const { pen, width, height } = surface;
  const grid = gridAt(moment);
  const area = { grid, window: wholeOf(grid) };
  const { tile, size: usualSize, centreOf } = measure(surface, area);
  const size = Math.min(usualSize, Math.max(12, tile * 1.5));
  const raiders = moment.seats<RaiderPart>().filter(([, { value }]) => value[3] !== OFF_MAP);
  const monster = moment.part<MonsterPart>('monster');
  surface.drawCached(String(moment.revision), (copy) => {
    fillRect(copy, DARKNESS, 0, 0, width, height);
    drawLitArea(copy, surface, { ...area, figures: [], lights: raiders.map(([, { value }]) => value[3]) });
  });
  const glide = (from: number | undefined, to: number, ageMs: number): Point =>
    between(
      centreOf(from === undefined || from === OFF_MAP ? to : from),
      centreOf(to),
      easeOut(progress(ageMs, GLIDE_MS)),
    );

  const placed = raiders.map(([key, raider]) => ({
    key,
    raider,
    at: glide(raider.before?.[3], raider.value[3], raider.ageMs),
  }));
  for (const { raider, at } of placed) {
    const from = raider.before?.[3] ?? OFF_MAP;
    if (raider.ageMs < GLIDE_MS && from !== OFF_MAP && from !== raider.value[3])
      drawRun(pen, [centreOf(from), at], tile);
  }
  for (const { key, raider, at } of placed) {
    const [emoji, , , cell, kind] = raider.value;
    const marks = { isPerson: kind.includes('p'), isSafe: kind.includes('s'), isWinner: kind.includes('w') };
    drawFigure(pen, { at: cell, emoji, ...marks, isHunted: key === String(monster?.value[2]) }, at, size);
    if (gainOf(raider) > 0 && raider.ageMs < COIN_MS) {
      drawCoin(pen, at[0], at[1] - size * (0.5 + easeOut(progress(raider.ageMs, COIN_MS))), size * 0.9);
    }
  }
  if (monster && monster.value[0] !== OFF_MAP) {
    const at = glide(monster.before?.[0], monster.value[0], monster.ageMs);
    const share = isPouncing(monster) ? progress(monster.ageMs, POUNCE_MS) : 0;
    const victim = placed.find(({ raider }) => gainOf(raider) < 0 && raider.ageMs < POUNCE_MS)?.at ?? at;
    const leap = Math.sin(share * Math.PI);
    if (share > 0)
      drawDisc(pen, ...victim, size * 3 * easeOut(share), { stroke: '#ffffff', lineWidth: size * 0.3 * (1 - share) });
    drawMonster(pen, monster.value[1], between(at, victim, leap), size * (1 + leap));
  }
  const winners = placed.filter(({ raider }) => raider.value[4].includes('w'));
  for (const { raider, at } of winners.length === 1 ? winners : []) {
    const grown = size + (height * WINNER_SHARE - size) * easeOut(progress(raider.ageMs, POUNCE_MS));
    const inView = (along: number, side: number): number => Math.max(grown, Math.min(side - grown, along));
    const figure = { at: raider.value[3], emoji: raider.value[0], isPerson: true, isWinner: true };
    drawFigure(pen, figure, [inView(at[0], width), inView(at[1], height)], Math.round(grown / 4) * 4);
  }
  if (tile < SMALLEST_NAMED_TILE) return;
  const style = { size: Math.max(20, tile * 0.55), color: '#ffffff', outline: DARKNESS };
  const names = placed
    .filter(({ raider }) => !raider.value[4].includes('b'))
    .map(({ key, raider, at }) => {
      const text = [...(surface.nameOf?.(key) ?? '')].slice(0, NAME_LETTERS).join('');
      const color = raider.value[4].includes('w') ? '#ffd83d' : style.color;
      // Sides are chosen for where the glides end, so that a name does not change sides on the way.
      return { text, color, at, figure: centreOf(raider.value[3]), width: labelWidth(pen, text, style) };
    });
  const cells = [...placed.map(({ raider }) => raider.value[3]), monster?.value[0] ?? OFF_MAP];
  const figures = cells.filter((cell) => cell !== OFF_MAP).map((cell) => centreOf(cell));
  const offsets = nameOffsets(names, figures, { figureSize: size, nameHeight: style.size, pictureWidth: width });
  for (const [index, { text, color, at }] of names.entries()) {
    const [across = 0, down = 0] = offsets[index] ?? [];
    drawLabel(pen, text, at[0] + across, at[1] + down, { ...style, color });
  }
}

function cuesOf(key: string, moment: Moment): Cue[] {
  const raider = isSeatKey(key) ? moment.part<RaiderPart>(key) : undefined;
  if (raider) return gainOf(raider) > 0 ? [{ sound: 'coin', pitch: Math.min(1, Number(raider.value[1]) / 20) }] : [];
  const monster = key === 'monster' ? moment.part<MonsterPart>(key) : undefined;
  const hasWoken = monster?.value[1] && monster.before?.[1] === false;
  return monster && (hasWoken || isPouncing(monster)) ? [{ sound: 'monster' }] : [];
}

export const raidAnimation: Animation = {
  longestMs: 1000,
  suspenseMs: 0,
  sizeOf(moment) {
    const { width = 1, height = 1 } = moment.part<MapPart>('map')?.value ?? {};
    return { width: width * TILE_PIXELS, height: height * TILE_PIXELS };
  },
  draw,
  cuesOf,
};
