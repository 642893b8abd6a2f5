// The end of a night: the podium above, and below it the teams' points or else everyone's place after each round.
import type { Catalogue } from '../../../language/catalogues.ts';
import { drawDisc, drawEmoji, drawLabel, drawPath, fillRect } from '../../../pictures/kit.ts';
import type { Pen, Picture } from '../../../pictures/picture.ts';
import { MEDALS, placeMark } from '../../placing.ts';
import { codeBlock } from '../../words.ts';
import { PODIUM_PLACES, type Standing } from '../rules/scores.ts';
import type { TeamStanding } from '../rules/teams.ts';
import { drawStage, drawStep, FAINT, FLOOR, HEIGHT, MEDAL_COLORS, PANEL, SKY, STEPS, WIDTH } from './steps.ts';

/** Teams differ by shape, so that nothing is told by colour alone. */
export const TEAM_EMOJI: readonly string[] = ['🌞', '🌙', '⚡', '🌊'];

const PALE = '#c9c2ee';
const PLOT = { left: 76, right: 572, top: 346, bottom: 552 };

function drawChart(t: Catalogue, pen: Pen, standings: Standing[], roundEmoji: string[]): void {
  const last = Math.max(2, standings.length);
  const xOf = (round: number): number => PLOT.left + (round / roundEmoji.length) * (PLOT.right - PLOT.left);
  const yOf = (place: number): number => PLOT.top + ((place - 1) / (last - 1)) * (PLOT.bottom - PLOT.top);
  for (const number of [1, last]) {
    drawLabel(pen, t.night.drawn.number({ number }), PLOT.left - 14, yOf(number), {
      size: 26,
      color: PALE,
      align: 'right',
    });
  }
  for (const [round, emoji] of roundEmoji.entries()) {
    const x = xOf(round + 1);
    fillRect(pen, SKY, Math.round(x) - 2, PLOT.top - 14, 4, PLOT.bottom - PLOT.top + 18);
    drawEmoji(pen, emoji, x, PLOT.bottom + 34, 42);
  }
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  for (const standing of standings.toReversed()) {
    const line = [(1 + last) / 2, ...standing.placeByRound].map((place, round): [number, number] => [
      xOf(round),
      yOf(place),
    ]);
    const medalColor = MEDAL_COLORS[standing.place - 1];
    if (medalColor) drawPath(pen, line, { stroke: PANEL, lineWidth: 12 });
    drawPath(pen, line, { stroke: medalColor ?? FAINT, lineWidth: medalColor ? 7 : 2 });
    if (medalColor) for (const point of line.slice(1)) drawDisc(pen, ...point, 8, { fill: medalColor });
  }
  // Close finishers' medals are pushed apart, downwards.
  let freeFromY = 0;
  for (const [index, medal] of MEDALS.entries()) {
    const holder = standings.find(({ place }) => place === index + 1);
    if (!holder) continue;
    const y = Math.max(freeFromY, yOf(holder.place));
    drawEmoji(pen, medal, PLOT.right + 38, y, 40);
    freeFromY = y + 42;
  }
}

const TEAM_BARS = { left: 104, longest: 380, thickness: 48, step: 72 };

function drawTeams(t: Catalogue, pen: Pen, teams: TeamStanding[]): void {
  const { left, longest, thickness, step } = TEAM_BARS;
  const most = Math.max(1, ...teams.map(({ points }) => points));
  for (const [index, { team, place, points }] of teams.entries()) {
    const y = (FLOOR + HEIGHT) / 2 + (index - (teams.length - 1) / 2) * step;
    const width = Math.max(8, Math.round((longest * points) / most));
    drawEmoji(pen, TEAM_EMOJI[team] ?? '', left / 2, y, 60);
    fillRect(pen, place === 1 ? '#ffc933' : FAINT, left, y - thickness / 2, width, thickness);
    const label = t.night.drawn.tenths({ number: points });
    drawLabel(pen, label, left + width + 14, y, { size: 40, color: PALE, align: 'left', maxWidth: 130 });
  }
}

/** `roundEmoji` holds the emoji of each played round's game. */
export function podiumPicture(
  t: Catalogue,
  standings: Standing[],
  teams: TeamStanding[],
  roundEmoji: string[],
): Picture {
  const podium = standings.filter(({ place }) => place <= PODIUM_PLACES).slice(0, 2 * PODIUM_PLACES);
  const placesOf = ({ placeByRound }: Standing): string[] => placeByRound.map(String);
  const describe = (standing: Standing): string =>
    t.night.alt.line({ place: standing.place, points: standing.points, places: t.list(placesOf(standing)) });
  const bars = teams.map(({ team, points }) => `${TEAM_EMOJI[team]} ${t.night.drawn.tenths({ number: points })}`);
  const scene = bars.length > 0 ? t.night.alt.teams({ bars: t.list(bars) }) : t.night.alt.podium();
  const row = (label: string, cells: string[]): string => label + cells.map((cell) => cell.padStart(4)).join('');
  return {
    width: WIDTH,
    height: HEIGHT,
    alt: [scene, ...podium.map(describe)].join(' '),
    text: () => codeBlock([t.night.drawn.chart(), ...podium.map((each) => row(placeMark(each.place), placesOf(each)))]),
    backdrop: { key: 'night podium', draw: drawStage },
    draw(pen) {
      for (const index of STEPS.keys()) {
        const on = standings.filter(({ place }) => place === index + 1);
        drawStep(pen, index, on.length, t.night.drawn.number({ number: on[0]?.points ?? 0 }));
      }
      if (teams.length > 0) drawTeams(t, pen, teams);
      else drawChart(t, pen, standings, roundEmoji);
    },
  };
}
