// A gold duel's shared board, and each hunter's own. Until it is over, neither shows anything of how the other is doing.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import type { Panel, ViewContext } from '../../game.ts';
import { rivalsLeftEarly, tableButtons } from '../../table/view.ts';
import type { View } from '../../view.ts';
import { timestamp } from '../../words.ts';
import { huntPicture } from '../picture/picture.ts';
import { finishPicture } from '../picture/race/finish.ts';
import { PARS } from '../rules/building.ts';
import { DUEL_MS, type DuelTypes, duelWinners } from '../rules/duel.ts';
import { ownHuntOf, type Revealed, revealedOf, type Trail } from '../rules/race/known.ts';
import { isHunting, type Race, type RaceAction, type Racer } from '../rules/race/state.ts';
import { clueLines, GOLD_COLOR } from './board.ts';
import { listedOf, readingsTable } from './guess-table.ts';
import { againstPar } from './offers.ts';
import { ofRacer, panels as racePanels, rowsOf } from './race/panels.ts';
import { explainInRace, openButton, RACING_COLOR, shortName, warmestSlots } from './race/words.ts';

export const EMOJI = '⚔️';
type Board = View<RaceAction>;

function titleOf(t: Catalogue): string {
  return `${EMOJI} ${t.duel.title()}`;
}

function deadlineOf({ toUnixMs }: ViewContext): string {
  return timestamp(toUnixMs(DUEL_MS), 'R');
}

function trailLine(t: Catalogue, trail: Trail): string {
  const { foundInMs, triesUsed: tries } = trail;
  const missed = tries > 0 ? t.race.placed.missed(warmestSlots(trail)) : t.duel.didNotPlay();
  return `\`${trail.letter}\` ${shortName(t, trail)} · ${foundInMs !== null ? `💰 ${t.gold.tries({ tries })}` : missed}`;
}

function verdictOf(duel: Race, t: Catalogue): string {
  const [winner, other] = duelWinners(duel);
  if (!winner && duel.end === 'played') return t.duel.verdict[duel.seats.some(isHunting) ? 'nobody' : 'draw']();
  if (!winner) return rivalsLeftEarly(t, duel, (hunter) => shortName(t, hunter)) ?? t.duel.verdict.stopped();
  if (other) return t.duel.verdict.draw();
  return (duel.end === 'walkover' ? t.table.walkover : t.duel.verdict).won({ who: shortName(t, winner) });
}

function finishView(duel: Race, revealed: Revealed, t: Catalogue): Omit<Board, 'rows'> {
  return {
    title: titleOf(t),
    color: GOLD_COLOR,
    text: [...revealed.trails.map((trail) => trailLine(t, trail)), `-# ${t.race.key()}`].join('\n'),
    callout: [verdictOf(duel, t), t.race.goldWasAt({ room: revealed.gold.join(', ') })].join('\n'),
    picture: finishPicture(revealed, t),
  };
}

export function duelView(duel: Race, context: ViewContext): Board {
  const t = wordsFor(context);
  const revealed = revealedOf(duel);
  if (revealed) return { ...finishView(duel, revealed, t), rows: [[openButton(t), tableButtons(t).rematch]] };
  const [one = '', other = ''] = duel.seats.map((hunter) => shortName(t, hunter));
  return {
    title: titleOf(t),
    color: RACING_COLOR,
    text: [t.duel.versus({ one, other }), t.duel.rules()].join('\n'),
    callout: t.duel.ends({ when: deadlineOf(context) }),
    rows: [[{ ...openButton(t), style: 'primary' }]],
  };
}

function ownBoard(duel: Race, hunter: Racer, context: ViewContext): Board {
  const t = wordsFor(context);
  const hunt = ownHuntOf(duel, hunter);
  const rows = rowsOf(hunt, t);
  const revealed = revealedOf(duel);
  if (revealed) return { ...finishView(duel, revealed, t), rows };
  const left = hunt.tries - hunt.guesses.length;
  const ending = hunt.ending === 'won' ? againstPar(hunt, t) : t.race.own.outOfTries();
  const goal = `${t.gold.par.goal({ tries: PARS[hunt.difficulty] })} ${t.duel.triesLeft({ left })}`;
  return {
    title: titleOf(t),
    color: hunt.ending === 'won' ? GOLD_COLOR : RACING_COLOR,
    text: hunt.readings.length > 0 ? readingsTable(listedOf(hunt), hunt.warmest, t) : t.duel.rules(),
    callout: (hunt.ending
      ? [ending, t.duel.waiting({ when: deadlineOf(context) })]
      : [goal, ...clueLines(hunt, t)]
    ).join('\n'),
    picture: huntPicture(hunt, t, t.race.triesLeft({ tries: left })),
    rows,
  };
}

export const panels: Record<'hunt' | 'history' | 'review', Panel<DuelTypes>> = {
  // It waits for the finish, and is redrawn then.
  hunt: { onOpen: { do: 'look' }, view: ofRacer(ownBoard), pendingUpdates: () => 1 },
  history: { view: racePanels.history.view },
  review: { view: racePanels.review.view },
};

export function explainInDuel(refusal: DuelTypes['refusal'], t: Catalogue): string | null {
  switch (refusal.why) {
    case 'needsRival':
      return t.duel.howToJoin();
    case 'done':
      return t.duel.done();
    case 'underWay':
    case 'didNotRace':
    case 'watching':
    case 'tooLate':
      return t.duel.notYours();
    default:
      return explainInRace(refusal, t);
  }
}
