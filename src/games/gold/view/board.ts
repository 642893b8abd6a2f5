// A hunt in words and buttons.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Button, View } from '../../view.ts';
import { nameIn } from '../../words.ts';
import { huntPicture } from '../picture/picture.ts';
import { SIZES } from '../rules/building.ts';
import { SECONDS_PER_TRY } from '../rules/hunt.ts';
import type { Known } from '../rules/known.ts';
import { guessTable } from './table.ts';

export const GOLD_COLOR = 0xf5b82e;
const COLORS = { playing: 0x2f9e63, won: GOLD_COLOR, over: 0x7d8596 };

export function reviewButton(t: Catalogue): Button {
  return { label: t.gold.button.review(), emoji: '🔍', intent: { panel: 'review' } };
}

function story({ host, isTeam, difficulty, guesses, tries, revealedGold, ending }: Known, t: Catalogue): string {
  const { story } = t.gold;
  const hunter = { kind: isTeam ? 'team' : 'solo', who: nameIn(t, host) };
  const lastHunter = { who: nameIn(t, guesses.at(-1)?.by ?? host) };
  const triesLeft = tries - guesses.length;
  const left = triesLeft * SECONDS_PER_TRY;
  if (ending && revealedGold) {
    const slots = { ...hunter, room: revealedGold.join(', '), used: guesses.length * SECONDS_PER_TRY, left };
    return story[ending](ending === 'won' ? { ...slots, ...lastHunter } : slots);
  }
  return [
    story.playing({ ...hunter, most: SIZES[difficulty] - 1 }),
    story.timeLeft({ left, tries: triesLeft }),
    ...(isTeam && guesses.length > 0 ? [story.lastGuess(lastHunter)] : []),
  ].join('\n');
}

function readingsTable({ readings }: Known, t: Catalogue): string {
  const rows = readings.map(({ room, signal, trend }) => ({
    room,
    figure: t.gold.signal({ signal }),
    remark: trend === 'first' ? '' : t.gold.trend[trend](),
  }));
  return guessTable({ figure: t.gold.column.signal(), remark: '' }, rows);
}

/** What is particular to the kind of hunt. */
export interface Framing {
  title: string;
  footer?: string;
  afterword: string | undefined;
  finishedButtons: Button[];
}

export function huntView(hunt: Known, t: Catalogue, { title, footer, afterword, finishedButtons }: Framing): View {
  const guessButton: Button = { label: t.gold.button.guess(), emoji: '🧭', style: 'primary', intent: { form: true } };
  return {
    title,
    color: COLORS[hunt.ending === null ? 'playing' : hunt.ending === 'won' ? 'won' : 'over'],
    text: [story(hunt, t), hunt.readings.length > 0 && readingsTable(hunt, t), hunt.ending && afterword]
      .filter(Boolean)
      .join('\n'),
    picture: huntPicture(hunt, t),
    footer,
    rows: [hunt.ending ? finishedButtons : [guessButton]],
  };
}
