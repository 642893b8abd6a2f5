// A party's finish: the best three places on a podium, and up to 25 in all in order under it.
import type { Catalogue } from '../../../../language/catalogues.ts';
import { drawEmoji, drawLabel } from '../../../../pictures/kit.ts';
import type { Pen, Picture } from '../../../../pictures/picture.ts';
import { HEAT_SEATS } from '../../../crowd.ts';
import { placeIn, placeMark } from '../../../placing.ts';
import { seededRandom } from '../../../random.ts';
import type { ChutesSeat, Token } from '../../rules/state.ts';
import { GOLD, INK, WHITE, WIDTH } from '../layout.ts';
import { drawToken } from '../pieces.ts';
import { showTokens } from '../tokens.ts';
import { fillBox } from './cards.ts';

const FLOOR_Y = 330;
const STEP_WIDTH = 196;
const STEPS = [
  { x: WIDTH / 2, height: 150 },
  { x: WIDTH / 2 - STEP_WIDTH - 4, height: 110 },
  { x: WIDTH / 2 + STEP_WIDTH + 4, height: 78 },
];
const MEDAL_COLORS = [GOLD, '#cfd6e4', '#e5a34a'];
/** For a step whose medal went to those who shared a better place. */
const PLAIN_STEP = '#7d8aa5';
const CONFETTI_COLORS = ['#ff7385', GOLD, '#3fcfa8', '#5cb0ff', '#b98cf7'];
const CONFETTI_COUNT = 60;
const OTHERS_IN_ROW = 11;
const OTHERS_ROW_HEIGHT = 88;

interface Placing {
  place: number;
  tokens: Token[];
}

function drawPodiumBackdrop(pen: Pen, height: number): void {
  fillBox(pen, { x: 0, y: 0, width: WIDTH, height }, INK);
  fillBox(pen, { x: 0, y: FLOOR_Y, width: WIDTH, height: height - FLOOR_Y }, '#2f4062');
  const random = seededRandom(1);
  for (let scrap = 0; scrap < CONFETTI_COUNT; scrap++) {
    const [x, y] = [random.int(8, WIDTH - 16), random.int(8, FLOOR_Y - 170)];
    fillBox(pen, { x, y, width: random.int(5, 11), height: random.int(5, 11) }, random.pick(CONFETTI_COLORS));
  }
}

/** Those who share a place share its step, in rows that pile up. */
function drawStep(pen: Pen, { x, height }: (typeof STEPS)[number], { place, tokens }: Placing): void {
  const top = FLOOR_Y - height;
  fillBox(pen, { x: x - STEP_WIDTH / 2, y: top, width: STEP_WIDTH, height }, MEDAL_COLORS[place - 1] ?? PLAIN_STEP);
  drawLabel(pen, String(place), x, top + height / 2, { size: height * 0.62, color: INK });
  const columns = tokens.length <= 3 ? tokens.length : Math.ceil(Math.sqrt(tokens.length * 1.5));
  const size = Math.min(place === 1 ? 116 : 96, STEP_WIDTH / columns);
  for (const [index, token] of tokens.entries()) {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, tokens.length - row * columns);
    drawToken(
      pen,
      token,
      [x + ((index % columns) - (inRow - 1) / 2) * size, top - (row + 0.5) * size - 2],
      size / 2 - 2,
    );
  }
  if (place === 1) drawEmoji(pen, '👑', x, top - Math.ceil(tokens.length / columns) * size - 26, 60);
}

function drawOthers(pen: Pen, placings: readonly Placing[], top: number): void {
  const others = placings.flatMap(({ place, tokens }) => tokens.map((token) => ({ place, token })));
  for (const [index, { place, token }] of others.entries()) {
    const row = Math.floor(index / OTHERS_IN_ROW);
    const inRow = Math.min(OTHERS_IN_ROW, others.length - row * OTHERS_IN_ROW);
    const x = WIDTH / 2 + ((index % OTHERS_IN_ROW) - (inRow - 1) / 2) * 57;
    const y = top + row * OTHERS_ROW_HEIGHT;
    drawToken(pen, token, [x, y], 25);
    drawLabel(pen, String(place), x, y + 42, { size: 25, color: WHITE });
  }
}

export function podiumPicture(t: Catalogue, order: readonly (readonly ChutesSeat[])[]): Picture {
  const drawn = order.flat().slice(0, HEAT_SEATS);
  const placings = order
    .map((group) => ({
      place: placeIn(order, group[0]) ?? 0,
      tokens: group.filter((seat) => drawn.includes(seat)).map(({ token }) => token),
    }))
    .filter(({ tokens }) => tokens.length > 0);
  const steps = placings.slice(0, STEPS.length);
  const others = placings.slice(steps.length);
  const rows = others.flatMap(({ tokens }) => tokens).length > OTHERS_IN_ROW ? 2 : 1;
  const height = FLOOR_Y + 12 + rows * OTHERS_ROW_HEIGHT;
  const describe = ({ place, tokens }: Placing): string =>
    t.chutes.alt.placing({ place, tokens: t.list(tokens.map((token) => t.chutes.token[token]())) });
  return {
    width: WIDTH,
    height,
    alt: [t.chutes.alt.podium(), ...placings.map(describe)].join(' '),
    text: () =>
      steps.map(({ place, tokens }) => placeMark(place) + showTokens(tokens.map((token) => ({ token })))).join(' '),
    backdrop: { key: 'chutes podium', draw: (pen) => drawPodiumBackdrop(pen, height) },
    draw(pen) {
      for (const [index, step] of STEPS.entries()) {
        const placing = steps[index];
        if (placing) drawStep(pen, step, placing);
      }
      drawOthers(pen, others, FLOOR_Y + 38);
    },
  };
}
