// The Players page of `/settings`: barring a member, removing their scores, and the log of who did what.
import { BAR_DAYS, type BarLength, type LogEntry, UNDO_DAYS } from '../../db/moderation.ts';
import { bar, type Case, liftBar } from '../../features/moderation/bars.ts';
import { hasScores, removeScores, restoreScores, undoableRemoval } from '../../features/moderation/scores.ts';
import { leaderboardKey } from '../../features/rankings/periods.ts';
import { OVERALL } from '../../features/rankings/points.ts';
import { DAY_MS } from '../../games/calendar.ts';
import { confirmRow } from '../../games/confirm.ts';
import { isPerson } from '../../games/player.ts';
import type { Picker, View } from '../../games/view.ts';
import { lines, plain, tidy, timestamp } from '../../games/words.ts';
import { wordsFor } from '../../language/catalogues.ts';
import type { Answer, Hall, Request } from '../command.ts';
import { inPlace, notice, unknownControl } from '../pages.ts';
import { button, MAX_CHOICES, picker } from './controls.ts';

/** With the menus, this many fit a phone. */
const ENTRIES_SHOWN = 6;
const NAME_LENGTH = 20;
const BAR_LENGTHS = Object.keys(BAR_DAYS) as BarLength[];

/** No name is stored for someone who has never played, so Discord is left to show it. */
function nameOf(request: Request, { store }: Hall, userId: string | null): string {
  if (userId === null) return wordsFor(request).common.someone();
  const name = plain(store.players.name(request.place.scope, userId) ?? '', NAME_LENGTH);
  return name ? `**${name}**` : `<@${userId}>`;
}

function logLines(request: Request, hall: Hall, userId?: string): string[] {
  const lineOf = ({ at, deed, userId: subjectId, moderatorId }: LogEntry): string => {
    const slots = { moderator: nameOf(request, hall, moderatorId), player: nameOf(request, hall, subjectId) };
    return `-# ${wordsFor(request).players.deed[deed](slots)} · ${timestamp(at, 'R')}`;
  };
  return hall.store.moderation.entries(request.place.scope, ENTRIES_SHOWN, userId).map(lineOf);
}

/** Those whom moderators have dealt with, and then the overall leaderboard. It gives one more than a menu holds. */
function knownIds({ place: { scope } }: Request, { store }: Hall, from: number): string[] {
  const subjectIds = store.moderation.subjectIds(scope);
  const key = leaderboardKey(scope, OVERALL, 'all', 0);
  const ranked = store.standings.page(key, Math.max(0, from - subjectIds.length), MAX_CHOICES + 1);
  return [...subjectIds.slice(from), ...ranked.map(({ userId }) => userId)].slice(0, MAX_CHOICES + 1);
}

/** Discord's own menu has only members, so a second one has those who have played, even if they have left. */
function listPage(request: Request, hall: Hall, from: number): View {
  const t = wordsFor(request);
  const ids = knownIds(request, hall, from);
  const choices = [...new Set(ids.slice(0, MAX_CHOICES))].map((value) => ({
    value,
    label: tidy(hall.store.players.name(request.place.scope, value) ?? '') || value,
  }));
  const menu = (name: string, placeholder: string, source: Picker['from']): Picker =>
    picker(['player', name], { placeholder, from: source, selected: [], min: 1, max: 1 });
  const hasMore = ids.length > MAX_CHOICES;
  const more = button(['players', String(hasMore ? from + MAX_CHOICES : 0)], { label: t.players.moreButton() });
  return {
    ...notice(t.players.title(), lines(t.players.invitation(), ...logLines(request, hall))),
    footer: t.players.about(),
    rows: [
      menu('member', t.players.memberMenu(), 'members'),
      choices.length > 0 ? menu('known', t.players.knownMenu(), { choices }) : [],
      [button(['back'], { label: t.settings.backButton() }), ...(hasMore || from > 0 ? [more] : [])],
    ],
  };
}

export function playersSummary(request: Request, { store, now }: Hall): string {
  return wordsFor(request).players.summary({ count: store.moderation.barCount(request.place.scope, now()) });
}

export function personPage(request: Request, hall: Hall, userId: string): View {
  const t = wordsFor(request);
  const { store, now } = hall;
  const person = { scope: request.place.scope, userId };
  const barred = store.moderation.barOn(person.scope, userId, now());
  const removal = undoableRemoval(store, person, now());
  const { status } = t.players;
  const barLine = barred?.until
    ? status.barredUntil({ time: timestamp(barred.until, 'f') })
    : barred && status.barred();
  const choices = [
    ...BAR_LENGTHS.map((value) => ({ value, label: t.players.choice[value]() })),
    ...(barred ? [{ value: 'lift', label: t.players.choice.lift() }] : []),
  ];
  const text = lines(
    nameOf(request, hall, userId),
    barLine ?? status.free(),
    removal && status.removed({ time: timestamp(removal.at + UNDO_DAYS * DAY_MS, 'f') }),
    ...logLines(request, hall, userId),
  );
  const canRemove = hasScores(store, person);
  return {
    ...notice(t.players.title(), text),
    rows: [
      picker(['bar', userId], {
        placeholder: t.players.barMenu({ isBarred: barred ? 'yes' : 'no' }),
        from: { choices },
        selected: [],
        min: 1,
        max: 1,
      }),
      [
        button(['players', '0'], { label: t.settings.backButton() }),
        button(['askremove', userId], { label: t.players.removeButton(), style: 'danger', disabled: !canRemove }),
      ],
      removal ? [button(['restore', userId], { label: t.players.restoreButton() })] : [],
    ],
  };
}

function removalQuestion(request: Request, hall: Hall, userId: string): View {
  const t = wordsFor(request);
  const no = button(['player', 'back', userId], { label: t.settings.cancelButton() });
  const text = t.players.askRemove({ player: nameOf(request, hall, userId), days: UNDO_DAYS });
  return notice(t.players.title(), text, confirmRow(t, { command: 'settings', args: ['remove', userId] }, no));
}

function pressOnPerson(request: Request, hall: Hall, verb: string, subject: Case, choice?: string): Answer {
  const { store, referee, games, now } = hall;
  const page = (): Answer => inPlace(personPage(request, hall, subject.userId));
  const length = BAR_LENGTHS.find((each) => each === choice);
  if (verb === 'askremove') return inPlace(removalQuestion(request, hall, subject.userId));
  if (verb === 'restore') return { later: () => restoreScores(store, games, subject, now).then(page) };
  if (verb === 'remove') removeScores(store, subject, now());
  if (verb === 'bar' && length) bar(store, referee, subject, length);
  if (verb === 'bar' && choice === 'lift') liftBar(store, subject, now());
  return page();
}

/** Undefined for a control of another page. */
export function pressPlayers(
  request: Request,
  [verb = '', first = '', second]: string[],
  hall: Hall,
): Answer | undefined {
  if (verb === 'players') return inPlace(listPage(request, hall, Math.max(0, Number(first) || 0)));
  if (!['player', 'bar', 'askremove', 'remove', 'restore'].includes(verb)) return undefined;
  const userId = (verb === 'player' && second) || first;
  if (!isPerson(userId)) return unknownControl(request);
  return pressOnPerson(
    request,
    hall,
    verb,
    { scope: request.place.scope, userId, moderatorId: request.user.id },
    second,
  );
}
