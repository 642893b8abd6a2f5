// Ends games from `/settings`: the list of a channel's games, the confirmation, and their presses. The Yes button
// carries the ids of the games that the question named, so a game that started since is not ended.

import { confirmRow } from '../../games/confirm.ts';
import type { Picker, View } from '../../games/view.ts';
import { plain, tidy } from '../../games/words.ts';
import { type Catalogue, translated, wordsFor } from '../../language/catalogues.ts';
import { peopleIn } from '../../referee/people.ts';
import type { Session } from '../../referee/session.ts';
import type { Answer, Hall, Request } from '../command.ts';
import { inPlace, notice } from '../pages.ts';
import { button, MAX_CHOICES, picker } from './controls.ts';

/** What a button's 100 characters leave for games' ids, after its verb and a channel's id. */
const ROOM_FOR_IDS = 62;
const PLACES_PER_PAGE = 5;
/** This many lines fit a phone, with the question above and the buttons below. */
const MAX_NAMED = 10;
const MAX_LABEL_LENGTH = 100;

interface Running {
  channelId: string;
  sessions: Session[];
}

/** One page of the server's other channels and threads that have games. */
interface Elsewhere {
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

/**
 * The menu only selects games. It is as wide as the message, so if it opened the question, a double tap could hit Yes.
 */
function runningPage(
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
function endQuestion(t: Catalogue, { channelId, sessions }: Running, yes: string[]): View {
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

/** Undefined for a control of another page. */
export function pressEnding(request: Request, args: string[], { store, referee }: Hall): Answer | undefined {
  const t = wordsFor(request);
  const { place } = request;
  const busyIds = (): string[] => store.sessions.liveChannels(place.scope).map(({ channelId }) => channelId);
  // The page opens where there is something to end: here, or else where the newest game is.
  const firstPlaceId = (): string => busyIds().find((id) => id === place.channelId) ?? busyIds()[0] ?? place.channelId;
  const [verb, channelId = firstPlaceId(), ...ids] = args;
  const isListed = ({ id }: Session): boolean => ids.includes(String(id));

  // A round ends with its night, and is skipped by the night's own rules.
  const sessionsIn = (placeId: string): Session[] =>
    store.sessions
      .liveIdsInChannel(placeId)
      .map((id) => referee.get(id))
      .filter((session): session is Session => session?.scope === place.scope && session.roundOf === null);

  const running = (isMeant: (session: Session) => boolean = () => true): Running => ({
    channelId,
    sessions: sessionsIn(channelId).filter(isMeant),
  });

  function elsewhere(from = 0): Elsewhere {
    const others = busyIds().filter((id) => id !== channelId);
    const skipped = from < others.length ? from : 0;
    const upTo = skipped + PLACES_PER_PAGE;
    return {
      places: others.slice(skipped, upTo).map((id) => ({ channelId: id, sessions: sessionsIn(id) })),
      skipped,
      next: others.length > PLACES_PER_PAGE ? upTo : undefined,
    };
  }

  function end({ sessions }: Running): Answer {
    store.transaction(() => {
      for (const { id } of sessions) referee.close(id, 'stopped');
    });
    return inPlace(runningPage(t, running(), elsewhere(), [], t.settings.ended({ games: sessions.length })));
  }

  function ask(): Answer {
    const toEnd = running(verb === 'ask' ? isListed : undefined);
    const named = toEnd.sessions.map(({ id }) => id);
    if (named.length === 0) return inPlace(runningPage(t, running(), elsewhere(), []));
    // Ids only rise, so the highest one covers all these games and none that starts later.
    const yes = verb === 'ask' ? ['stop', channelId, ...named] : ['stopupto', channelId, Math.max(...named)];
    const question = endQuestion(t, toEnd, yes.map(String));
    // `endall` comes from old messages, where it is first in its row. Cancel goes there, in case of a double tap.
    const rows = question.rows.map((row) => (verb === 'endall' && Array.isArray(row) ? row.toReversed() : row));
    return inPlace({ ...question, rows });
  }

  switch (verb) {
    case 'running':
    case 'elsewhere':
    case 'end':
      return inPlace(runningPage(t, running(), elsewhere(), ids));
    case 'places':
      return inPlace(runningPage(t, running(), elsewhere(Number(ids[0])), []));
    case 'ask':
    case 'askall':
    case 'endall':
      return ask();
    case 'stop':
      return end(running(isListed));
    case 'stopupto':
      return end(running(({ id }) => id <= Number(ids[0])));
    default:
      return undefined;
  }
}
