// A challenge as the channel reads it, and the private page of `/duel`.
import type { Challenge } from '../../db/duels.ts';
import type { Game } from '../../games/game.ts';
import type { Player } from '../../games/player.ts';
import { type Button, disabledRows, type View } from '../../games/view.ts';
import { tidy, timestamp } from '../../games/words.ts';
import { type Catalogue, translated } from '../../language/catalogues.ts';
import { commandButton, notice } from '../pages.ts';
import { lapsesAt } from './challenges.ts';

function titleOf(t: Catalogue): string {
  return `⚔️ ${t.duel.heading()}`;
}

function answerButtons(t: Catalogue, challengeId: number): Button[] {
  const button = (verb: 'accept' | 'decline', style?: Button['style']): Button =>
    commandButton('duel', [verb, String(challengeId)], { label: t.duel.button[verb](), style });
  return [button('accept', 'success'), button('decline')];
}

export function challengeView(t: Catalogue, challenge: Challenge, game: Game, who: string): View {
  const lines = [
    t.duel.challenge({
      who,
      opponent: `<@${challenge.opponentId}>`,
      game: `${game.emoji} ${translated(game, t).title}`,
    }),
    game.duel?.isPlayedApart ? t.duel.rules() : t.duel.atOnce(),
    `-# ${t.duel.lapses({ when: timestamp(lapsesAt(challenge, game), 'R') })}`,
  ];
  return notice(titleOf(t), lines.join('\n'), answerButtons(t, challenge.id));
}

export function closedView(t: Catalogue, challengeId: number, how: 'declined' | 'withdrawn' | 'over'): View {
  // In a chat, the one who was challenged may not have the app, and so no `/duel` to turn them off with.
  const turnOff = commandButton('duel', ['off'], { label: t.duel.button.off() });
  // The old buttons keep their place, so that a second tap does not turn challenges off.
  const rows = [[turnOff], ...disabledRows([answerButtons(t, challengeId)])];
  return { ...notice(titleOf(t), t.duel.closed[how]()), rows };
}

/** So many buttons fit a row of a phone. */
const RESUMED_A_ROW = 2;
/** The page needs two of a message's five rows for itself. */
const RESUME_ROWS = [0, 1, 2];
const NAME_LENGTH = 12;

/** `underWay` are the viewer's live duels in this server or chat. */
export function duelPage(
  t: Catalogue,
  game: Game,
  takesChallenges: boolean,
  underWay: { challengeId: number; rival: Player }[],
): View {
  const resume = underWay.map(({ challengeId, rival }) =>
    commandButton('duel', ['show', String(challengeId)], {
      label: tidy(rival.name, NAME_LENGTH) || t.common.someone(),
      emoji: '🧭',
      style: 'primary',
    }),
  );
  const verb = takesChallenges ? 'off' : 'on';
  const lines = [
    game.duel?.isPlayedApart ? t.duel.rules() : t.duel.atOnce(),
    ...(takesChallenges ? [] : [t.duel.areOff()]),
    ...(resume.length > 0 ? [t.duel.underWayHere()] : []),
  ];
  return {
    ...notice(`${game.emoji} ${translated(game, t).title}`, lines.join('\n')),
    rows: [
      ...RESUME_ROWS.map((row) => resume.slice(row * RESUMED_A_ROW, (row + 1) * RESUMED_A_ROW)),
      {
        placeholder: t.duel.pick(),
        command: 'duel',
        args: ['pick', game.id],
        from: 'members',
        selected: [],
        min: 1,
        max: 1,
      },
      [commandButton('duel', [verb, game.id], { label: t.duel.button[verb]() })],
    ],
  };
}
