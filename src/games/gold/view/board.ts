// A hunt in words and buttons.
import { DAY_MS } from '../../calendar.ts';
import type { Refused } from '../../game.ts';
import type { Player } from '../../player.ts';
import type { Button, Form, View } from '../../view.ts';
import { codeBlock, counted, showName, timestamp } from '../../words.ts';
import { huntPicture } from '../picture/picture.ts';
import { AXES, type Room, SIZES } from '../rules/building.ts';
import { type Hunt, type HuntRefusal, type Reading, readingsOf, SECONDS_PER_TRY, whyNotPlay } from '../rules/hunt.ts';
import { reviewOf } from '../rules/review.ts';

export const GOLD_COLOR = 0xf5b82e;
const COLORS = { playing: 0x2f9e63, won: GOLD_COLOR, over: 0x7d8596 };
const TRENDS: Record<Reading['trend'], string> = {
  first: '',
  warmer: '▲ warmer',
  colder: '▼ colder',
  same: '= same',
  found: '★ gold!',
};

export const reviewButton: Button = { label: 'Review', emoji: '🔍', intent: { panel: 'review' } };

const showRoom = (room: Room): string => room.join(', ');
const columns = (index: number, room: Room): string =>
  [index + 1, ...room].map((value) => String(value).padStart(2)).join(' ');

export function nextDailyHunt(day: number): string {
  const opensAt = (day + 1) * DAY_MS;
  return `${timestamp(opensAt, 'R')}, at ${timestamp(opensAt, 't')}`;
}

function story(hunt: Hunt): string {
  const { host, isTeam, guesses, tries, gold, ending } = hunt;
  const who = isTeam ? 'The team' : `**${showName(host)}**`;
  const used = guesses.length * SECONDS_PER_TRY;
  const triesLeft = tries - guesses.length;
  const left = triesLeft * SECONDS_PER_TRY;
  const place = `**${showRoom(gold)}**`;
  const lastHunter = `**${showName(guesses.at(-1)?.by ?? host)}**`;
  switch (ending) {
    case 'won':
      return `🎉 **Congratulations!** ${lastHunter} found the gold at ${place} in **${used} seconds**, with **${left} seconds** left.`;
    case 'lost':
      return `💨 **POOF! The gold disappeared!** ${who} searched for **${used} seconds**. It was at ${place}.`;
    case 'quit':
      return `🏳️ ${who} gave up after ${used} seconds. The gold was at ${place}.`;
    case 'expired':
      return `💤 ${who} never came back, and the leprechaun has moved on. The gold was at ${place}.`;
    case 'stopped':
      return `🛑 This hunt was ended early, and does not count. The gold was at ${place}.`;
    case null:
      return [
        `A leprechaun has hidden his gold in this building, at some x, y and z from 0 to ${SIZES[hunt.difficulty] - 1}.`,
        isTeam ? 'Anyone here may guess.' : `${who} is on the hunt.`,
        'The detector reads closer to 1000 the nearer you get.',
        `\n⏳ **${left} seconds left** (${counted(triesLeft, 'try', 'tries')})`,
        isTeam && guesses.length > 0 ? `\nLast guess by ${lastHunter}` : '',
      ]
        .join(' ')
        .replaceAll(' \n', '\n')
        .trimEnd();
  }
}

function table(readings: Reading[]): string {
  const lines = readings.map(({ room, signal, trend }, index) =>
    `${columns(index, room)} ${signal.toFixed(1).padStart(6)} ${TRENDS[trend]}`.trimEnd(),
  );
  return codeBlock([' #  x  y  z signal', ...lines]);
}

/** What is particular to the kind of hunt. */
export interface Framing {
  title: string;
  footer?: string;
  afterword: string;
  finishedButtons: Button[];
}

export function huntView(hunt: Hunt, { title, footer, afterword, finishedButtons }: Framing): View {
  const readings = readingsOf(hunt);
  const guessButton: Button = { label: 'Guess', emoji: '🧭', style: 'primary', intent: { form: true } };
  return {
    title,
    color: COLORS[hunt.ending === null ? 'playing' : hunt.ending === 'won' ? 'won' : 'over'],
    text: [story(hunt), readings.length > 0 && table(readings), hunt.ending && afterword].filter(Boolean).join('\n'),
    picture: huntPicture({
      size: SIZES[hunt.difficulty],
      tries: hunt.tries,
      readings,
      revealedGold: hunt.ending ? hunt.gold : undefined,
    }),
    footer,
    rows: [hunt.ending ? finishedButtons : [guessButton]],
  };
}

export function reviewView(hunt: Hunt): View | Refused<HuntRefusal> {
  if (!hunt.ending) return { refusal: { kind: 'notOver' } };
  const review = reviewOf(hunt);
  const lines = review.map(
    ({ room, possibleRooms, wasPossible }, index) =>
      `${columns(index, room)} ${possibleRooms.toLocaleString('en').padStart(9)} ${wasPossible ? '✓ yes' : '✗ no'}`,
  );
  const settledAfter = review.findIndex(({ possibleRooms }) => possibleRooms === 1);
  const verdict =
    settledAfter > 0
      ? `After ${counted(settledAfter, 'guess', 'guesses')}, only the gold's room fitted the readings. `
      : '';
  return {
    title: '🔍 Review',
    color: GOLD_COLOR,
    text:
      review.length === 0
        ? 'This hunt ended before its first guess.'
        : [
            'How many **rooms** were still possible before each guess, and whether the guess **fits** them.',
            codeBlock([' #  x  y  z     rooms fits?', ...lines]),
            `${verdict}Perfect play needs 3 tries, rarely 4.`,
          ].join('\n'),
    rows: [],
  };
}

export function guessForm(hunt: Hunt, player: Player): Form | Refused<HuntRefusal> {
  const refusal = whyNotPlay(hunt, player);
  if (refusal) return { refusal };
  const last = readingsOf(hunt).at(-1);
  const directions = { x: 'across', y: 'back', z: 'up' };
  return {
    title: last ? `Last signal: ${last.signal.toFixed(1)}` : 'Where is the gold?',
    action: { kind: 'guess' },
    fields: AXES.map((axis, index) => ({
      id: axis,
      label: `${axis}: ${directions[axis]}, 0 to ${SIZES[hunt.difficulty] - 1}`,
      value: last?.room[index]?.toString(),
      maxLength: 10,
    })),
  };
}

export function explainRefusal(refusal: HuntRefusal): string {
  const free = 'That cost you nothing.';
  switch (refusal.kind) {
    case 'notYours':
      return `This hunt belongs to **${showName(refusal.host)}**. \`/gold start\` begins one of your own.`;
    case 'notInTeam':
      return 'Only someone who started the team hunt or has guessed in it can give it up.';
    case 'over':
      return 'That hunt is over. `/gold start` begins another.';
    case 'notOver':
      return 'That has to wait until the hunt is over.';
    case 'notWhole':
      return `**${refusal.axis}** must be a whole number from 0 to ${refusal.size - 1}. ${free}`;
    case 'outside':
      return `That is outside the building: **${refusal.axis}** runs from 0 to ${refusal.size - 1}. ${free}`;
    case 'alreadyTried':
      return `**${showRoom(refusal.room)}** was already tried, as guess ${refusal.tryNumber}, and read ${refusal.signal.toFixed(1)}. ${free}`;
    case 'unknownId':
      return 'That is not a game ID. Copy the eight letters and digits from the board of a finished hunt.';
    case 'idOfOtherDifficulty':
      return `That game ID is of a hunt on **${refusal.difficulty}**. Leave out \`difficulty\` to replay it.`;
    case 'playedToday':
      return `You have played today's hunt. The next begins ${nextDailyHunt(refusal.day)}.`;
  }
}
