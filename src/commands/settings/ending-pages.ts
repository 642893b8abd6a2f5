// The pages of `/settings` that end games: the list of a channel's games, and the question.
import { confirmRow } from '../../games/confirm.ts';
import type { View } from '../../games/view.ts';
import { plain, tidy } from '../../games/words.ts';
import { type Catalogue, translated } from '../../language/catalogues.ts';
import { peopleIn } from '../../referee/people.ts';
import type { Session } from '../../referee/session.ts';
import { notice } from '../pages.ts';
import { button, MAX_CHOICES, picker } from './controls.ts';

/** So many games' ids fit in the 100 characters of a button's own. */
const MAX_CHOSEN = 5;
/** So many lines fit a phone, with the question above and the buttons below. */
const MAX_NAMED = 10;
const MAX_LABEL_LENGTH = 100;

export interface Running {
  channelId: string;
  sessions: Session[];
}

function labelOf(t: Catalogue, { game, ownerId, state }: Session): string {
  const owner = peopleIn(state).get(ownerId);
  const { title } = translated(game, t);
  return owner ? t.settings.ownedGame({ game: title, who: tidy(owner.name) }) : title;
}

/** The menu only marks games. It is as wide as the message, so a second tap in it could land on a yes. */
export function runningPage(t: Catalogue, { channelId, sessions }: Running, picks: string[], news?: string): View {
  const choices = sessions
    .slice(0, MAX_CHOICES)
    .map((session) => ({ label: labelOf(t, session), value: String(session.id), emoji: session.game.emoji }));
  const max = Math.min(choices.length, MAX_CHOSEN);
  const selected = choices.flatMap(({ value }) => (picks.includes(value) ? [value] : [])).slice(0, max);
  const text = [news && `✅ ${news}\n`, t.settings.running({ channel: `<#${channelId}>`, games: sessions.length })];
  const games = { placeholder: t.settings.endMenu(), from: { choices }, selected, min: 0, max };
  const isChosen = selected.length > 0;
  return {
    ...notice(t.settings.endTitle(), text.filter(Boolean).join('\n')),
    rows: [
      choices.length > 0 ? picker(['end', channelId], games) : [],
      picker(['elsewhere'], {
        placeholder: t.settings.elsewhereMenu(),
        from: 'channels',
        selected: [],
        min: 1,
        max: 1,
      }),
      [
        button(['back'], { label: t.settings.backButton() }),
        button([isChosen ? 'ask' : 'askall', channelId, ...selected], {
          label: isChosen ? t.settings.endChosenButton({ games: selected.length }) : t.settings.endAllButton(),
          style: 'danger',
          disabled: choices.length === 0,
        }),
      ],
    ],
  };
}

/** `yes` holds the arguments that end just these games. */
export function endQuestion(t: Catalogue, { channelId, sessions }: Running, yes: string[]): View {
  const named = sessions
    .slice(0, MAX_NAMED)
    .map((session) => `${session.game.emoji} ${plain(labelOf(t, session), MAX_LABEL_LENGTH)}`);
  const rest = sessions.length - named.length;
  const lines = [
    ...named,
    ...(rest > 0 ? [t.settings.endMore({ games: rest })] : []),
    t.settings.endWarning({ channel: `<#${channelId}>`, games: sessions.length }),
  ];
  const no = button(['running', channelId], { label: t.settings.cancelButton() });
  return notice(
    t.settings.endQuestion({ games: sessions.length }),
    lines.join('\n'),
    confirmRow(t, { command: 'settings', args: yes }, no),
  );
}
