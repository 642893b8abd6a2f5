// A night's board, from lobby to podium.
import { type Catalogue, translated, wordsFor } from '../../../language/catalogues.ts';
import { CROWD_SEATS } from '../../crowd.ts';
import type { ViewContext } from '../../game.ts';
import { placeMark } from '../../placing.ts';
import { hasRoom } from '../../table/seating.ts';
import { isAway, isPresent, seated, seatOf } from '../../table/seats.ts';
import { tableButtons } from '../../table/view.ts';
import type { Button, View } from '../../view.ts';
import { lengthOfTime, lines, nameIn, timestamp } from '../../words.ts';
import { podiumPicture } from '../picture/podium.ts';
import { house } from '../rules/play.ts';
import { countdownMs } from '../rules/rounds.ts';
import { PODIUM_PLACES, playedRounds, type Standing, standingsOf, whyUnranked } from '../rules/scores.ts';
import { type Action, type Night, nextRoundNumber, roundNumber } from '../rules/state.ts';
import { compactStandings, namesOf, roundTextsOf, standingLine, titleAndColor } from './words.ts';

const FULL_LINES = 8;
const MOST_NAMED = 5;

function busyNote(t: Catalogue, night: Night, context: ViewContext): string | false {
  const busy = night.games.filter(({ isBusy }) => isBusy);
  const titles = busy.map(({ gameId }) => context.games?.find(({ id }) => id === gameId)).flatMap((game) => game ?? []);
  const games = t.list(titles.map((game) => translated(game, t).title));
  return busy.length > 0 && t.night.busy({ games, count: busy.length });
}

function lobbyView(t: Catalogue, night: Night, context: ViewContext): View<Action> {
  const { join, start, leave } = tableButtons(t);
  const offered = night.games.map(({ gameId }) => roundTextsOf(t, context, gameId));
  const host = seatOf(night, night.hostId);
  return {
    ...titleAndColor(t),
    text: lines(
      t.night.lobby.pitch({ rounds: night.roundCount }),
      ...offered.map(({ emoji, title }) => `${emoji} ${title}`),
      `-# ${t.night.formula()}`,
    ),
    sections: [
      {
        heading: t.night.lobby.heading({ count: night.seats.length, most: CROWD_SEATS }),
        text: namesOf(t, night.seats),
      },
    ],
    callout: lines(
      busyNote(t, night, context),
      host && night.hostWaitedForUntil !== null
        ? t.night.lobby.hostStarts({ host: nameIn(t, host.player) })
        : t.night.lobby.anyoneStarts(),
    ),
    rows: [[{ ...join, disabled: !hasRoom(house, night) }, start, leave]],
  };
}

/** The buttons keep their positions in every stage, and Leave is not where Start was, in case of a double tap. */
function buttons(t: Catalogue, night: Night): Button<Action>[] {
  const { join, leave } = tableButtons(t);
  const { button } = t.night;
  const canComeBack = night.seats.some(isAway) && nextRoundNumber(night) !== undefined;
  return [
    { ...join, disabled: !hasRoom(house, night) && !canComeBack },
    night.stage.is === 'round'
      ? { label: button.play(), style: 'primary', intent: { command: 'night', args: ['round'] } }
      : { label: button.scores(), intent: { panel: 'scores' } },
    { ...leave, intent: { panel: 'leave' } },
    { label: button.host(), intent: { command: 'night', args: ['host'] } },
  ];
}

function countdownView(
  t: Catalogue,
  night: Night,
  gameId: string | null,
  until: number,
  context: ViewContext,
): View<Action> {
  const standings = standingsOf(night).slice(0, CROWD_SEATS);
  const newcomers = night.seats.filter((seat) => isPresent(seat) && seat.moves === 0);
  const away = night.seats.filter(isAway);
  const round = { round: roundNumber(night), rounds: night.roundCount };
  const next = gameId === null ? undefined : roundTextsOf(t, context, gameId);
  const wait = { wait: lengthOfTime(t, countdownMs(night)), at: timestamp(context.toUnixMs(until), 'R') };
  return {
    ...titleAndColor(t),
    text: lines(
      ...standings.slice(0, FULL_LINES).map((standing) => standingLine(t, standing)),
      compactStandings(t, standings.slice(FULL_LINES)),
      newcomers.length > 0 &&
        t.night.playing({ names: namesOf(t, newcomers, standings.length > 0 ? MOST_NAMED : CROWD_SEATS) }),
      away.length > 0 && t.night.away({ names: namesOf(t, away, MOST_NAMED) }),
      night.rounds.at(-1)?.scores === null && t.night.skipped({ round: night.rounds.length }),
      busyNote(t, night, context),
    ),
    callout: next
      ? lines(
          `**${t.night.next({ ...round, game: `${next.emoji} ${next.title}` })}**`,
          next.rules,
          !context.paused && `-# ${t.night.startsIn(wait)}`,
        )
      : t.night[night.games.length > 0 ? 'waitsForGame' : 'waitsForSwitch'](round),
    rows: [buttons(t, night)],
  };
}

/** Small, since the round's own board stands below it. */
function roundView(t: Catalogue, night: Night, context: ViewContext): View<Action> {
  const { stage } = night;
  const { emoji, title } = roundTextsOf(t, context, night.rounds.at(-1)?.gameId ?? '');
  const slots = { round: roundNumber(night), rounds: night.roundCount, game: `${emoji} ${title}` };
  const next = nextRoundNumber(night);
  const waiting = seated(night).filter(
    (seat) => stage.is === 'round' && isPresent(seat) && !stage.playerIds.includes(seat.player.id),
  );
  return {
    ...titleAndColor(t),
    text: lines(
      stage.is === 'round' ? t.night.roundOn(slots) : t.night.roundDone(slots),
      next !== undefined &&
        waiting.length > 0 &&
        t.night.joinsAt({ round: next, names: namesOf(t, waiting.toReversed(), MOST_NAMED) }),
      next !== undefined && hasRoom(house, night) && `-# ${t.night.joinFor({ round: next })}`,
    ),
    rows: [buttons(t, night)],
  };
}

/** People who drop out make room for more, so a night can have had any number. */
const MOST_LISTED = 30;

function podiumLine(t: Catalogue, sharers: Standing[]): string | undefined {
  const [first] = sharers;
  if (!first) return undefined;
  const seats = sharers.map(({ seat }) => seat);
  const names =
    seats.length === 1 ? nameIn(t, first.seat.player, first.place === 1 ? undefined : 22) : namesOf(t, seats, 4);
  const slots = { names, count: seats.length, points: first.points };
  return first.place === 1
    ? `## 🏆 ${t.night.champion(slots)}`
    : `${placeMark(first.place)} ${t.night.runnerUp(slots)}`;
}

function finishView(t: Catalogue, night: Night, context: ViewContext): View<Action> {
  const again = { ...tableButtons(t).rematch, label: t.night.button.again() };
  const standings = standingsOf(night);
  if (standings.length === 0) return { ...titleAndColor(t), text: t.night.calledOff(), rows: [[again]] };
  const why = whyUnranked(night);
  const scores: Button<Action> = { label: t.night.button.scores(), intent: { panel: 'scores' } };
  const rest = standings.filter(({ place }) => place > PODIUM_PLACES).slice(0, MOST_LISTED);
  const podium = Array.from({ length: PODIUM_PLACES }, (_, index) =>
    podiumLine(
      t,
      standings.filter(({ place }) => place === index + 1),
    ),
  );
  const roundEmoji = playedRounds(night).map(({ gameId }) => roundTextsOf(t, context, gameId).emoji);
  return {
    ...titleAndColor(t),
    text: lines(
      why && `-# ${t.night.unranked[why]()}`,
      compactStandings(
        t,
        rest.map((each) => ({ ...each, placesGained: 0 })),
      ),
    ),
    callout: lines(...podium),
    picture: podiumPicture(t, standings, roundEmoji),
    rows: [[again, scores]],
  };
}

export function view(night: Night, context: ViewContext): View<Action> {
  const t = wordsFor(context);
  const { stage } = night;
  if (night.end) return finishView(t, night, context);
  if (stage.is === 'lobby') return lobbyView(t, night, context);
  return stage.is === 'countdown'
    ? countdownView(t, night, stage.gameId, stage.until, context)
    : roundView(t, night, context);
}
