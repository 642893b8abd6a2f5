// A night's board, from its lobby to its last round.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import { CROWD_SEATS, HEAT_SEATS } from '../../crowd.ts';
import type { ViewContext } from '../../game.ts';
import { leadersOf } from '../../standings.ts';
import { mustQueue } from '../../table/seating.ts';
import { isAway, isPresent, seated, seatOf } from '../../table/seats.ts';
import { lobbyCallout, lobbyNames, queueNote, tableButtons } from '../../table/view.ts';
import type { Button, View } from '../../view.ts';
import { lines, nameIn, timestamp } from '../../words.ts';
import { house } from '../rules/play.ts';
import { standingsOf } from '../rules/scores.ts';
import { type Action, isInRound, type Night, nextRoundNumber, roundNumber } from '../rules/state.ts';
import { teamStandingsOf } from '../rules/teams.ts';
import { finishView } from './finish.ts';
import {
  forfeitNote,
  heatLines,
  lowerPlaces,
  namesOf,
  roundTextsOf,
  shortName,
  standingLine,
  teamLine,
  teamName,
  titleAndColor,
} from './words.ts';

const MOST_NAMED = 5;

/** The buttons keep their positions in every stage, and Leave is not where Start was, in case of a double tap. */
function buttons(t: Catalogue, night: Night): Button<Action>[] {
  const { join, start, leave } = tableButtons(t);
  const { button } = t.night;
  const { stage } = night;
  const play: Button = { label: button.play(), style: 'primary', intent: { command: 'night', args: ['round'] } };
  const scores: Button = { label: button.scores(), intent: { panel: 'scores' } };
  return [
    // Once it has begun, a bright Join would have those who are in think that they must press it again.
    { ...join, ...(night.hasBegun && { style: 'secondary' }), disabled: nextRoundNumber(night) === undefined },
    stage.is === 'round' ? play : stage.until === undefined ? start : scores,
    night.hasBegun ? { ...leave, intent: { panel: 'leave' } } : leave,
    { label: button.host(), intent: { command: 'night', args: ['host'] } },
  ];
}

function howItStarts(t: Catalogue, night: Night, context: ViewContext): string {
  const { until } = night.stage;
  if (until === undefined) return lobbyCallout(t, night, ({ player }) => nameIn(t, player), !mustQueue(house, night));
  const [time, at] = [timestamp(context.toUnixMs(until), 't'), timestamp(context.toUnixMs(until), 'R')];
  return t.night.lobby.startsAt({ time, at });
}

function lobbyView(t: Catalogue, night: Night, context: ViewContext): View<Action> {
  const offered = night.gameIds.map((gameId) => roundTextsOf(t, context, gameId));
  return {
    ...titleAndColor(t),
    text: lines(
      t.night.lobby.pitch({ rounds: night.roundCount }),
      ...offered.map(({ emoji, title }) => `${emoji} ${title}`),
      night.teams.length > 0 && t.night.lobby.teams({ teams: night.teams.length }),
      `-# ${t.night.formula()}`,
    ),
    sections: [
      {
        heading: t.night.lobby.heading({ count: night.seats.length, most: CROWD_SEATS }),
        text: lobbyNames(t, night, (seat) => shortName(t, seat)),
      },
    ],
    callout: howItStarts(t, night, context),
    rows: [buttons(t, night)],
  };
}

function newHostNote(t: Catalogue, night: Night): string | undefined {
  const host = night.hasNewHost ? seatOf(night, night.hostId) : undefined;
  return host && `-# ${t.night.newHost({ host: nameIn(t, host.player) })}`;
}

/** Before any scores: who is playing, by team if there are teams. */
function lineUp(t: Catalogue, night: Night): string[] {
  const present = night.seats.filter(isPresent);
  const most = present.length > HEAT_SEATS ? MOST_NAMED : HEAT_SEATS;
  if (night.teams.length === 0)
    return present.length > 0 ? [t.night.playing({ names: namesOf(t, present, most) })] : [];
  const teams = teamStandingsOf(night).flatMap(({ team, memberIds }) => {
    const members = present.filter(({ player }) => memberIds.includes(player.id));
    return members.length > 0
      ? `**${teamName(t, team)}** · ${namesOf(t, members, most === HEAT_SEATS ? most : 2)}`
      : [];
  });
  return [...teams, ...(most === HEAT_SEATS ? [] : [`-# ${t.night.findTeam()}`])];
}

function standingsLines(t: Catalogue, night: Night): (string | false)[] {
  const standings = standingsOf(night);
  if (standings.length === 0) return lineUp(t, night);
  const teams = teamStandingsOf(night).map((team) => teamLine(t, team));
  const leaders = leadersOf(standings, teams.length > 0 ? 3 : undefined);
  const newcomers = night.seats.filter((seat) => isPresent(seat) && seat.moves === 0);
  return [
    ...teams,
    ...leaders.map((standing) => standingLine(t, night, standing)),
    lowerPlaces(t, night, standings, leaders.length),
    newcomers.length > 0 && t.night.playing({ names: namesOf(t, newcomers, MOST_NAMED) }),
  ];
}

function countdownView(
  t: Catalogue,
  night: Night,
  { gameId, until }: { gameId: string | null; until: number },
  context: ViewContext,
): View<Action> {
  const away = night.seats.filter(isAway);
  const last = night.rounds.at(-1);
  const round = { round: roundNumber(night), rounds: night.roundCount };
  const next = gameId === null ? undefined : roundTextsOf(t, context, gameId);
  const wait = { at: timestamp(context.toUnixMs(until), 'R') };
  const isInHeats = next !== undefined && night.seats.filter(isPresent).length > next.seats;
  return {
    ...titleAndColor(t),
    text: lines(
      ...standingsLines(t, night),
      away.length > 0 && t.night.away({ names: namesOf(t, away, MOST_NAMED) }),
      queueNote(t, night),
      last?.scores === null &&
        t.night[last.sessionIds.length > 0 ? 'unscored' : 'skipped']({ round: night.rounds.length }),
      forfeitNote(t, night),
      newHostNote(t, night),
    ),
    callout: next
      ? lines(
          `**${t.night.next({ ...round, game: `${next.emoji} ${next.title}` })}**`,
          next.rules,
          isInHeats && t.night.inHeats(),
          !context.paused && `-# ${t.night.startsIn(wait)}`,
        )
      : t.night.waitsForSwitch(round),
    rows: [buttons(t, night)],
  };
}

/** Short, since the round's own board or the player's pad must stay in view beside it. */
function roundView(t: Catalogue, night: Night, context: ViewContext): View<Action> {
  const { emoji, title } = roundTextsOf(t, context, night.rounds.at(-1)?.gameId ?? '');
  const slots = { round: roundNumber(night), rounds: night.roundCount, game: `${emoji} ${title}` };
  const next = nextRoundNumber(night);
  const isOn = night.stage.is === 'round';
  const waiting = seated(night).filter((seat) => isOn && isPresent(seat) && !isInRound(night, seat.player.id));
  const heats = heatLines(t, night);
  const notes = lines(
    next !== undefined &&
      waiting.length > 0 &&
      t.night.joinsAt({ round: next, names: namesOf(t, waiting.toReversed(), MOST_NAMED) }),
    next !== undefined &&
      heats.length === 0 &&
      `-# ${mustQueue(house, night) ? t.night.full() : t.night.joinFor({ round: next })}`,
    next !== undefined && queueNote(t, night),
    night.isEnding && t.night.endsAfterRound(),
    newHostNote(t, night),
  );
  const rows = [buttons(t, night)];
  if (heats.length === 0) {
    return { ...titleAndColor(t), text: lines(t.night[isOn ? 'roundOn' : 'roundDone'](slots), notes), rows };
  }
  const text = lines(`**${t.night.next(slots)}**`, ...heats, notes);
  return { ...titleAndColor(t), text, callout: t.night.openPad(), rows };
}

export function view(night: Night, context: ViewContext): View<Action> {
  const t = wordsFor(context);
  const { stage } = night;
  if (night.end) return finishView(t, night, context);
  if (stage.is === 'lobby') return lobbyView(t, night, context);
  return stage.is === 'countdown' ? countdownView(t, night, stage, context) : roundView(t, night, context);
}
