// The board of a hunt, and the text and buttons that every kind of hunt shares.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Button, Intent, View } from '../../view.ts';
import { nameIn } from '../../words.ts';
import { WARMTH_SYMBOLS } from '../picture/building.ts';
import { huntPicture } from '../picture/picture.ts';
import { rangesLine } from '../picture/text-board.ts';
import { easierThan, PARS, SIZES, warmthOf } from '../rules/building.ts';
import { type HuntAction, SECONDS_PER_TRY, USUAL_TRIES } from '../rules/hunt.ts';
import type { KnownHunt } from '../rules/known.ts';
import { guessButton } from './form.ts';
import { GUESSES_LISTED, listedOf, readingsTable } from './guess-table.ts';
import { againstPar, howToChoose, offerRows } from './offers.ts';

export const GOLD_COLOR = 0xf5b82e;
const COLORS = { playing: 0x2f9e63, won: GOLD_COLOR, over: 0x7d8596 };

/** What differs between a Pot O' Gold hunt and the daily hunt. */
export interface HuntViewOptions {
  title: string;
  smallPrint?: string[];
  /** Ends the callout. */
  lastLine?: string;
  /** These follow Guess. */
  liveButtons?: Button[];
  finishedButtons: Button[];
}

/**
 * The presses that `/gold` handles, because each may begin another hunt. They are in button ids, so never rename one.
 */
export type HuntPress = 'begin' | 'switch' | 'quit' | 'skip' | 'quitForToday';

export function huntIntent(press: HuntPress, ...args: (string | number)[]): Intent {
  return { command: 'gold', args: [press, ...args.map(String)] };
}

function hunterOf({ isTeam, host }: KnownHunt, t: Catalogue): { kind: string; who: string } {
  return { kind: isTeam ? 'team' : 'solo', who: nameIn(t, host) };
}

export function hunterLine(hunt: KnownHunt, t: Catalogue): string {
  return `${t.gold.hunter(hunterOf(hunt, t))} ${t.gold.par.goal({ tries: PARS[hunt.difficulty] })}`;
}

function introOf(hunt: KnownHunt, t: Catalogue): string[] {
  if (hunt.ending) return [];
  const { story } = t.gold;
  const last = hunt.guesses.at(-1);
  const par = t.gold.par.goal({ tries: PARS[hunt.difficulty] });
  const whyTries = hunt.tries === USUAL_TRIES || hunt.isReplay ? [] : [`-# ${t.gold.help.nextTime()}`];
  if (!last) return [story.playing({ ...hunterOf(hunt, t), most: SIZES[hunt.difficulty] - 1 }), par, ...whyTries];
  const secondClue = hunt.secondWarmest ? [t.gold.choose.alsoFrom(hunt.secondWarmest)] : [];
  const lastGuess = last.by ? [story.lastGuess({ who: nameIn(t, last.by) })] : [];
  return [hunterLine(hunt, t), ...lastGuess, ...secondClue].map((line) => `-# ${line}`);
}

/** The last reading, and how to go on from it. */
export function clueLines(hunt: KnownHunt, t: Catalogue): string[] {
  const last = hunt.readings.at(-1);
  return [
    ...(last && last.trend !== 'found' ? [t.gold.reading[last.trend]({ signal: last.signal, away: last.away })] : []),
    t.gold.guessIn({ ranges: rangesLine(hunt.ranges) }),
    ...howToChoose(hunt, t),
  ];
}

function calloutOf(hunt: KnownHunt, t: Catalogue): string[] {
  const { host, guesses, revealedGold, ending } = hunt;
  const { story } = t.gold;
  const tries = hunt.tries - guesses.length;
  const left = tries * SECONDS_PER_TRY;
  if (ending && revealedGold) {
    const slots = { ...hunterOf(hunt, t), room: revealedGold.join(', '), used: guesses.length * SECONDS_PER_TRY, left };
    if (ending !== 'won') return [story[ending](slots)];
    return [story.won({ ...slots, who: nameIn(t, guesses.at(-1)?.by ?? host) }), againstPar(hunt, t)];
  }
  return [story[guesses.length > 0 ? 'timeLeft' : 'noClock']({ left, tries }), ...clueLines(hunt, t)];
}

function easierButtons({ ending, difficulty, isTeam }: KnownHunt, { gold }: Catalogue): Button[] {
  const easier = ending === 'lost' && easierThan(difficulty);
  if (!easier) return [];
  const label = gold.button.easier({ difficulty: gold.difficulty[easier]() });
  return [{ label, style: 'success', intent: huntIntent('begin', easier, isTeam ? 'team' : 'solo') }];
}

export function historyButton(t: Catalogue): Button {
  return { label: t.gold.button.history(), intent: { panel: 'history' } };
}

export function challengeButton(t: Catalogue): Button {
  return { label: t.duel.button.challenge(), intent: { command: 'duel', args: ['open'] } };
}

/** One row beside the offers', since another would push the text off a phone. So a finished hunt's History is inside Review. */
function buttonsOf(hunt: KnownHunt, t: Catalogue, { liveButtons = [], finishedButtons }: HuntViewOptions): Button[] {
  const { button } = t.gold;
  if (hunt.ending) {
    return [...finishedButtons, ...easierButtons(hunt, t), { label: button.review(), intent: { panel: 'review' } }];
  }
  return [guessButton(t), ...liveButtons, ...(hunt.readings.length > GUESSES_LISTED ? [historyButton(t)] : [])];
}

export function huntView(hunt: KnownHunt, t: Catalogue, options: HuntViewOptions): View<HuntAction> {
  const { title, smallPrint = [], lastLine } = options;
  const table = hunt.readings.length > 0 ? [readingsTable(listedOf(hunt), hunt.warmest, t)] : [];
  return {
    title,
    color: COLORS[hunt.ending === null ? 'playing' : hunt.ending === 'won' ? 'won' : 'over'],
    text: [...smallPrint.map((line) => `-# ${line}`), ...introOf(hunt, t), ...table].join('\n'),
    callout: [...calloutOf(hunt, t), ...(lastLine ? [lastLine] : [])].join('\n'),
    picture: huntPicture(hunt, t),
    rows: [buttonsOf(hunt, t, options), ...offerRows<HuntAction>(hunt, (taken) => ({ kind: 'offer', ...taken }))],
  };
}

/** What a private hunt tells the channel: how it went, without naming any room. */
export function sharedLine(hunt: KnownHunt, t: Catalogue, afterword: string | false): string {
  const strip = hunt.readings.map(({ signal, trend }) => (trend === 'found' ? '💰' : WARMTH_SYMBOLS[warmthOf(signal)]));
  const score = t.daily.score[hunt.ending === 'won' ? 'found' : 'missed']({
    used: hunt.guesses.length,
    tries: hunt.tries,
  });
  return [`**${nameIn(t, hunt.host)}**`, `${score} ${strip.join('')}`.trim(), afterword].filter(Boolean).join(' · ');
}
