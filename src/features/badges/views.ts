// Badges as players see them: the picture, a line for each, and the line on a finished board.
import type { BadgeProgress } from '../../db/players.ts';
import { listWithMore } from '../../games/words.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import { drawDisc, drawEmoji, fillRect, type Point } from '../../pictures/kit.ts';
import type { Pen, Picture } from '../../pictures/picture.ts';
import { isEarned } from './progress.ts';
import { BADGES, type Badge } from './table.ts';

const COLUMNS = 11;
const CELL = 58;
const MARGIN = 11;
const [WIDTH, HEIGHT] = [COLUMNS * CELL + 2 * MARGIN, Math.ceil(BADGES.length / COLUMNS) * CELL + 2 * MARGIN];
const RADIUS = 26;
const MOST_EARNERS_NAMED = 2;

function centreOf(index: number): Point {
  return [MARGIN + CELL * ((index % COLUMNS) + 0.5), MARGIN + CELL * (Math.floor(index / COLUMNS) + 0.5)];
}

function drawUnearned(pen: Pen): void {
  fillRect(pen, '#1d1a33', 0, 0, WIDTH, HEIGHT);
  for (const [index, { emoji }] of BADGES.entries()) {
    pen.globalAlpha = 0.2;
    drawEmoji(pen, emoji, ...centreOf(index), 30);
    pen.globalAlpha = 1;
  }
}

export function badgeCount(t: Catalogue, progress: BadgeProgress): string {
  return t.badges.count({ earned: BADGES.filter((badge) => isEarned(badge, progress)).length, all: BADGES.length });
}

/** An earned badge is larger, bright and on a disc, so that nothing is told by colour alone. */
export function badgesPicture(t: Catalogue, progress: BadgeProgress): Picture {
  const earned = BADGES.filter((badge) => isEarned(badge, progress));
  const emoji = earned.map((badge) => badge.emoji);
  return {
    width: WIDTH,
    height: HEIGHT,
    alt: [badgeCount(t, progress), ...emoji].join(' '),
    text: () => emoji.join(' '),
    backdrop: { key: 'badges', draw: drawUnearned },
    draw(pen) {
      for (const badge of earned) {
        const centre = centreOf(BADGES.indexOf(badge));
        drawDisc(pen, ...centre, RADIUS, { fill: '#4a4383', stroke: '#ffc933', lineWidth: 3 });
        drawEmoji(pen, badge.emoji, ...centre, 36);
      }
    },
  };
}

export function badgeLine(t: Catalogue, badge: Badge, progress: BadgeProgress): string {
  const { id, emoji, goal } = badge;
  const mark = isEarned(badge, progress) ? '✅' : t.badges.progress({ done: progress[id] ?? 0, goal });
  return `${emoji} ${t.badges.text[id]()} · ${mark}`;
}

/** One line, however many people have earned however many badges. */
export function newBadgesLine(
  t: Catalogue,
  earnings: readonly { playerId: string; badgeId: string }[],
  nameOf: (playerId: string) => string,
): string | undefined {
  const earners = [...new Set(earnings.map(({ playerId }) => playerId))].map((earnerId) => ({
    name: nameOf(earnerId),
    badges: BADGES.filter(({ id }) =>
      earnings.some(({ playerId, badgeId }) => playerId === earnerId && badgeId === id),
    ),
  }));
  const [only] = earners.flatMap(({ badges }) => badges);
  if (!only) return undefined;
  const name = earners[0]?.name ?? '';
  if (earnings.length === 1) return `${only.emoji} ${t.badges.newOne({ name, badge: t.badges.text[only.id]() })}`;
  const named = earners
    .slice(0, MOST_EARNERS_NAMED)
    .map(({ name, badges }) => `${name} ${badges.map(({ emoji }) => emoji).join('')}`);
  return t.badges.newSeveral({ list: listWithMore(t, named, earners.length) });
}
