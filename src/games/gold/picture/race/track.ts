// The race as everyone sees it: each racer stands in the zone of their best signal, from ice to the pot.
import type { Catalogue } from '../../../../language/catalogues.ts';
import { drawDisc, drawEmoji, drawLabel, fillRect, type Point } from '../../../../pictures/kit.ts';
import type { Pen, Picture } from '../../../../pictures/picture.ts';
import type { Standing } from '../../rules/race/known.ts';
import { INK, WARMTH_COLORS, WARMTH_SYMBOLS, WIDTH } from '../building.ts';
import { drawPot } from '../guesses.ts';

export const COIN = '#f5b82e';
export const PLAIN = '#ffffff';
export const DIM = '#8f9bd0';

/** A racer's letter on a disc. */
export function drawBadge(pen: Pen, letter: string, [x, y]: Point, radius: number, fill: string): void {
  drawDisc(pen, x, y, radius, { fill, stroke: INK });
  drawLabel(pen, letter, x, y, { size: Math.round(radius * 1.5), color: INK, maxWidth: radius * 1.6 });
}

/** Low, so that a racer's own board stays in view when this one is posted below it. */
const HEIGHT = 200;
const HEAD = 76;
const ZONE_FILLS = ['#1c2a5c', '#1b3a60', '#4a3350', '#5a4048', '#66553f', '#1b5643'];
const ZONE_WIDTH = WIDTH / ZONE_FILLS.length;
const ZONE_SYMBOLS = [...WARMTH_SYMBOLS, '💰'];
const COLUMNS = 2;
const STEP = 50;
/** A zone with more racers than this shows how many it has. */
const MOST_BADGES = 4;

function zonesOf(standings: readonly Standing[]): Standing[][] {
  const zoneOf = ({ status, warmth }: Standing): number => (status === 'found' ? WARMTH_SYMBOLS.length : warmth);
  const racing = standings.filter(({ status }) => status !== 'left');
  return ZONE_FILLS.map((_, zone) => racing.filter((standing) => zoneOf(standing) === zone));
}

function drawZones(pen: Pen): void {
  fillRect(pen, INK, 0, 0, WIDTH, HEIGHT);
  for (const [zone, fill] of ZONE_FILLS.entries()) {
    const [left, width] = [Math.round(zone * ZONE_WIDTH), Math.round(ZONE_WIDTH) - 2];
    fillRect(pen, fill, left, 0, width, HEIGHT);
    fillRect(pen, WARMTH_COLORS[zone] ?? COIN, left, HEAD - 6, width, 6);
    const symbol = WARMTH_SYMBOLS[zone];
    if (symbol) drawEmoji(pen, symbol, left + width / 2, 36, 48);
    else drawPot(pen, left + width / 2, 35);
  }
}

function drawRacers(pen: Pen, zones: Standing[][]): void {
  for (const [zone, racers] of zones.entries()) {
    const middle = (zone + 0.5) * ZONE_WIDTH - 1;
    if (racers.length > MOST_BADGES) {
      const style = { size: 48, color: zone === WARMTH_SYMBOLS.length ? COIN : PLAIN, maxWidth: ZONE_WIDTH - 12 };
      drawLabel(pen, `×${racers.length}`, middle, (HEAD + HEIGHT) / 2, style);
      continue;
    }
    const columns = Math.min(COLUMNS, racers.length);
    for (const [index, { letter, status }] of racers.entries()) {
      const x = middle + ((index % columns) - (columns - 1) / 2) * STEP;
      const y = HEAD + 12 + (Math.floor(index / columns) + 0.5) * STEP;
      drawBadge(pen, letter, [x, y], STEP * 0.47, status === 'found' ? COIN : status === 'hunting' ? PLAIN : DIM);
    }
  }
}

export function trackPicture(standings: readonly Standing[], t: Catalogue): Picture {
  const zones = zonesOf(standings);
  const count = (status: Standing['status']): number => standings.filter((one) => one.status === status).length;
  const textOf = (racers: Standing[]): string =>
    racers.length > MOST_BADGES ? `×${racers.length}` : racers.map(({ letter }) => letter).join(' ');
  const lines = (): string[] => zones.map((racers, zone) => `${ZONE_SYMBOLS[zone]} ${textOf(racers)}`.trim());
  return {
    width: WIDTH,
    height: HEIGHT,
    alt: t.race.alt.track({ found: count('found'), hunting: count('hunting') + count('noGuess') }),
    text: () => lines().reverse().join('\n'),
    backdrop: { key: 'gold race track', draw: drawZones },
    draw: (pen) => drawRacers(pen, zones),
  };
}
