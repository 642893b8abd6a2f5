// A racer's private board: a hunt's picture and form, under the race's clock.
import { type Catalogue, wordsFor } from '../../../../language/catalogues.ts';
import type { ViewContext } from '../../../game.ts';
import type { Button, View } from '../../../view.ts';
import { huntPicture } from '../../picture/picture.ts';
import { finishPicture } from '../../picture/race/finish.ts';
import { rangesLine } from '../../picture/spans.ts';
import type { KnownHunt } from '../../rules/known.ts';
import { lastCallMs, timeLeftMs } from '../../rules/race/clock.ts';
import { ownHuntOf, type Revealed, revealedOf, type Standing, standingsOf } from '../../rules/race/known.ts';
import type { Race, RaceAction, Racer } from '../../rules/race/state.ts';
import { GOLD_COLOR, historyButton } from '../board.ts';
import { guessButton } from '../form.ts';
import { listedOf, readingsTable } from '../table.ts';
import { leaderLines } from './board.ts';
import { verdictOf } from './finish.ts';
import { findSlots, RACING_COLOR, secondsIn, titleOf } from './lines.ts';

type Board = View<RaceAction>;

/** The first two buttons stay in place when the hunt ends, since the player may still be tapping them. */
function rowOf({ ending, guesses }: KnownHunt, t: Catalogue): Button<RaceAction>[] {
  const disabled = ending !== null;
  const dip = { do: 'dip', try: guesses.length + 1 } as const;
  return [
    { ...guessButton(t), disabled },
    { label: t.race.button.dip(), disabled, intent: { act: dip } },
    disabled ? { label: t.gold.button.review(), intent: { panel: 'review' } } : historyButton(t),
  ];
}

function huntingLines(race: Race, hunt: KnownHunt, now: number, t: Catalogue): string[] {
  const lastCall = lastCallMs(race, now);
  const tries = hunt.tries - hunt.guesses.length;
  const last = hunt.readings.at(-1);
  return [
    lastCall === undefined
      ? t.race.clock.own({ seconds: secondsIn(timeLeftMs(race, now)), tries })
      : t.race.clock.ownLastCall({ seconds: secondsIn(lastCall) }),
    ...(last && last.trend !== 'found' ? [t.gold.reading[last.trend]({ signal: last.signal, away: last.away })] : []),
    t.gold.guessIn({ ranges: rangesLine(hunt.ranges) }),
  ];
}

function doneLines(race: Race, own: Standing, now: number, t: Catalogue): string[] {
  return [
    own.status === 'found' ? t.race.own.found(findSlots(own)) : t.race.own.outOfTries(),
    t.race.own.waiting({ place: own.place ?? 0, seconds: secondsIn(timeLeftMs(race, now)) }),
  ];
}

function finishView(race: Race, revealed: Revealed, own: Standing, t: Catalogue): Omit<Board, 'rows'> {
  const racers = revealed.trails.filter(({ place }) => place).length;
  const isPlaced = race.end === 'played' && own.place !== undefined && racers > 1;
  return {
    title: titleOf(t),
    color: GOLD_COLOR,
    text: t.race.goldWasAt({ room: revealed.gold.join(', ') }),
    callout: [
      verdictOf(race, revealed, t),
      ...(isPlaced ? [t.race.own.placed({ place: own.place ?? 0, racers, letter: own.letter })] : []),
    ].join('\n'),
    picture: finishPicture(revealed, t, own.player.id),
  };
}

export function ownBoard(race: Race, racer: Racer, context: ViewContext): Board {
  const t = wordsFor(context);
  const hunt = ownHuntOf(race, racer);
  const standings = standingsOf(race);
  const own = standings.find(({ player }) => player.id === racer.player.id);
  if (!own) throw new Error('A racer has no standing');
  const rows = [rowOf(hunt, t)];
  const revealed = revealedOf(race);
  if (revealed) return { ...finishView(race, revealed, own, t), rows };

  const { warmest, ending } = hunt;
  const tip = warmest ? t.gold.tip.later({ away: warmest.away }) : t.race.own.firstTip();
  // On a phone this board pushes the shared one off the screen, so it repeats who leads.
  const news = standings.length > 1 ? leaderLines(standings, t).slice(0, 1) : [];
  return {
    title: t.race.own.title({ letter: own.letter }),
    color: ending === 'won' ? GOLD_COLOR : RACING_COLOR,
    text: [
      ...(ending ? [] : [`-# ${tip}`]),
      ...(hunt.readings.length > 0 ? [readingsTable(listedOf(hunt), warmest, t)] : []),
    ].join('\n'),
    callout: [
      ...news,
      ...(ending ? doneLines(race, own, context.now, t) : huntingLines(race, hunt, context.now, t)),
    ].join('\n'),
    picture: huntPicture(hunt, t, t.race.triesLeft({ tries: hunt.tries - hunt.guesses.length })),
    rows,
  };
}
