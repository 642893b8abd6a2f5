// The pages of `/settings` that end games: the list of a channel's games, and the question.
import { confirmRow } from '../../games/confirm.ts';
import type { Picker, View } from '../../games/view.ts';
import { plain, tidy } from '../../games/words.ts';
import { type Catalogue, translated } from '../../language/catalogues.ts';
import { peopleIn } from '../../referee/people.ts';
import type { Session } from '../../referee/session.ts';
import { notice } from '../pages.ts';
import { button, MAX_CHOICES, picker } from './controls.ts';

/** What a button's 100 characters leave for games' ids, after its verb and a channel's id. */
const ROOM_FOR_IDS = 62;
export const PLACES_PER_PAGE = 5;
/** So many lines fit a phone, with the question above and the buttons below. */
const MAX_NAMED = 10;
const MAX_LABEL_LENGTH = 100;

export interface Running {
  channelId: string;
  sessions: Session[];
}

/** One page of the server's other channels and threads that have games. */
export interface Elsewhere {
  places: Running[];
  /** How many come before this page. */
  skipped: number;
  /** Where the next page begins. Undefined if this is the only one. */
  next: number | undefined;
}

function labelOf(t: Catalogue, { game, ownerId, state }: Session): string {
  const owner = peopleIn(state).get(ownerId);
  const { title } = translated(game, t);
  return owner ? t.settings.ownedGame({ game: title, who: tidy(owner.name) }) : title;
}

/** A menu cannot show a channel's name, so the page numbers them. */
function placeLines(t: Catalogue, { places, skipped }: Elsewhere): string[] {
  if (places.length === 0) return [t.settings.noneElsewhere()];
  const lines = places.map(({ channelId, sessions }, index) =>
    t.settings.place({ number: skipped + index + 1, channel: `<#${channelId}>`, games: sessions.length }),
  );
  return [t.settings.elsewhereHeading(), ...lines];
}

function placeMenu(t: Catalogue, { places, skipped }: Elsewhere): Picker {
  const choices = places.map(({ channelId, sessions }, index) => {
    const names = t.list([...new Set(sessions.map(({ game }) => translated(game, t).title))]);
    const label = t.settings.placeChoice({ number: skipped + index + 1, names });
    return { label: label.slice(0, MAX_LABEL_LENGTH), value: channelId };
  });
  const placeholder = t.settings.elsewhereMenu();
  return picker(['elsewhere'], { placeholder, from: { choices }, selected: [], min: 1, max: 1 });
}

/** The menu only marks games. It is as wide as the message, so a second tap in it could land on a yes. */
export function runningPage(
  t: Catalogue,
  { channelId, sessions }: Running,
  elsewhere: Elsewhere,
  picks: string[],
  news?: string,
): View {
  const choices = sessions
    .slice(0, MAX_CHOICES)
    .map((session) => ({ label: labelOf(t, session), value: String(session.id), emoji: session.game.emoji }));
  const longestId = Math.max(0, ...choices.map(({ value }) => value.length));
  const max = Math.min(choices.length, Math.floor(ROOM_FOR_IDS / (longestId + 1)));
  const selected = choices.flatMap(({ value }) => (picks.includes(value) ? [value] : [])).slice(0, max);
  const text = [
    ...(news ? [`✅ ${news}`, ''] : []),
    t.settings.running({ channel: `<#${channelId}>`, games: sessions.length }),
    '',
    ...placeLines(t, elsewhere),
  ];
  const { next } = elsewhere;
  const games = { placeholder: t.settings.endMenu(), from: { choices }, selected, min: 0, max };
  const isChosen = selected.length > 0;
  return {
    ...notice(t.settings.endTitle(), text.join('\n')),
    rows: [
      choices.length > 0 ? picker(['end', channelId], games) : [],
      elsewhere.places.length > 0 ? placeMenu(t, elsewhere) : [],
      next === undefined ? [] : [button(['places', channelId, String(next)], { label: t.settings.moreButton() })],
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
