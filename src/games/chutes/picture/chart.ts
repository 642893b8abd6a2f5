// The finish: each player's chance of winning over the game, with the winner's lowest point marked.
import type { Catalogue } from '../../../language/catalogues.ts';
import {
  drawDisc,
  drawEmoji,
  drawLabel,
  drawLine,
  drawPath,
  drawRoundRect,
  fillRect,
  type Point,
} from '../../../pictures/kit.ts';
import type { Pen, Picture } from '../../../pictures/picture.ts';
import { codeBlock } from '../../words.ts';
import { comebackOf } from '../rules/history.ts';
import type { Token } from '../rules/state.ts';
import { GOLD, INK, WHITE, WIDTH } from './layout.ts';
import { drawToken } from './pieces.ts';
import { TOKENS } from './tokens.ts';

export interface ChanceLine {
  token: Token;
  chances: (number | null)[];
}

const HEIGHT = 440;
const PLOT = { left: 92, right: 570, top: 98, bottom: 396 };
const MARKED_CHANCES = [0, 0.5, 1];
const TOKEN_RADIUS = 19;
const BLOCKS = '▁▂▃▄▅▆▇█';
const TEXT_COLUMNS = 28;

const yOf = (chance: number): number => PLOT.bottom - chance * (PLOT.bottom - PLOT.top);

function pointsOf({ chances }: ChanceLine): Point[] {
  const xOf = (at: number): number => PLOT.left + (at / (chances.length - 1)) * (PLOT.right - PLOT.left);
  return chances.flatMap((chance, at): Point[] => (chance === null ? [] : [[xOf(at), yOf(chance)]]));
}

/** Rounds to a whole percentage, but never down to 0%. */
export function roughChance(t: Catalogue, chance: number): string {
  return chance < 0.01 ? t.chutes.chance.open({ chance: Math.max(0.001, chance) }) : t.chutes.chance.whole({ chance });
}

function drawAxes(pen: Pen): void {
  fillRect(pen, INK, 0, 0, WIDTH, HEIGHT);
  drawRoundRect(pen, { x: 10, y: 62, width: WIDTH - 20, height: HEIGHT - 72 }, 14, { fill: '#fffaea' });
  for (const chance of MARKED_CHANCES) {
    const y = yOf(chance);
    drawLine(pen, [PLOT.left, y], [PLOT.right, y], { stroke: '#d8d0b8' });
  }
}

function drawWords(t: Catalogue, pen: Pen): void {
  drawLabel(pen, t.chutes.drawn.chances(), WIDTH / 2, 32, { size: 32, color: WHITE, maxWidth: 470 });
  for (const chance of MARKED_CHANCES) {
    drawLabel(pen, t.chutes.chance.whole({ chance }), PLOT.left - 8, yOf(chance), {
      size: 24,
      color: INK,
      align: 'right',
      maxWidth: 70,
    });
  }
}

/** Each loser's token is drawn at the peak of their line, where it is easiest to tell from the others. */
function drawLosers(pen: Pen, losers: ChanceLine[]): void {
  const taken: Point[] = [];
  const isClear = ([x, y]: Point): boolean => taken.every((at) => Math.hypot(at[0] - x, at[1] - y) > 2 * TOKEN_RADIUS);
  for (const line of losers) {
    const highestFirst = pointsOf(line).sort((a, b) => a[1] - b[1]);
    const at = highestFirst.find((point) => point[0] > PLOT.left + TOKEN_RADIUS && isClear(point)) ?? highestFirst[0];
    if (!at) continue;
    taken.push(at);
    drawToken(pen, line.token, at, TOKEN_RADIUS);
  }
}

function drawComeback(t: Catalogue, pen: Pen, winner: ChanceLine): void {
  const comeback = comebackOf(winner.chances);
  const at = comeback && pointsOf(winner).find(([, y]) => y === yOf(comeback.chance));
  if (!comeback || !at) return;
  drawDisc(pen, ...at, 10, { fill: GOLD, stroke: INK, lineWidth: 4 });
  const y = at[1] + 46 < HEIGHT - 14 ? at[1] + 30 : at[1] - 34;
  drawLabel(pen, roughChance(t, comeback.chance), at[0], y, { size: 34, color: INK, outline: GOLD });
}

function drawLines(t: Catalogue, pen: Pen, winner: ChanceLine, losers: ChanceLine[]): void {
  drawWords(t, pen);
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  for (const line of losers) drawPath(pen, pointsOf(line), { stroke: TOKENS[line.token].color, lineWidth: 3 });
  drawPath(pen, pointsOf(winner), { stroke: INK, lineWidth: 10 });
  drawPath(pen, pointsOf(winner), { stroke: GOLD, lineWidth: 5 });
  drawLosers(pen, losers);
  drawComeback(t, pen, winner);
  drawToken(pen, winner.token, [PLOT.right + 12, PLOT.top + 4], 30);
  drawEmoji(pen, '👑', PLOT.right + 12, PLOT.top - 40, 44);
}

function sparkline({ chances }: ChanceLine): string {
  const columns = Math.min(TEXT_COLUMNS, chances.length);
  return Array.from({ length: columns }, (_, column) => {
    const chance = chances[Math.round((column * (chances.length - 1)) / (columns - 1))] ?? null;
    return chance === null ? ' ' : BLOCKS[Math.round(chance * (BLOCKS.length - 1))];
  }).join('');
}

export function chartPicture(t: Catalogue, winner: ChanceLine, losers: ChanceLine[]): Picture {
  const { alt, token: names, tokenLetter } = t.chutes;
  const lines = [winner, ...losers];
  const describe = ({ token, chances }: ChanceLine): string => {
    const inRace = chances.slice(0, -1).filter((chance) => chance !== null);
    return alt.line({ token: names[token](), lowest: Math.min(1, ...inRace), highest: Math.max(0, ...inRace) });
  };
  return {
    width: WIDTH,
    height: HEIGHT,
    alt: [alt.chart({ token: names[winner.token]() }), ...lines.map(describe)].join(' '),
    text: () =>
      [
        codeBlock([
          t.chutes.heading.chances(),
          ...lines.map((line) => `${tokenLetter[line.token]()} ${sparkline(line)}`),
        ]),
        lines.map(({ token }) => `\`${tokenLetter[token]()}\` ${TOKENS[token].emoji}`).join(' · '),
      ].join('\n'),
    backdrop: { key: 'chutes chart', draw: drawAxes },
    draw: (pen) => drawLines(t, pen, winner, losers),
  };
}
