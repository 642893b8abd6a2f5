// `/night schedule` and `/night list`, and the buttons that sign up for a night or cancel it.
import { type Plan, type ScheduledNight, syncEvents, updateInvitation } from '../../db/scheduled-nights.ts';
import { type GuildFacts, isVisibleToEveryone } from '../../discord/rest/permissions.ts';
import {
  cancelNight,
  describePlan,
  isUpcoming,
  laterWeekOf,
  noteShutOut,
  setSignedUp,
  signOutButton,
  signUpButton,
  whyNightForbidden,
} from '../../features/night-schedule/posts.ts';
import { fallsOn, scheduleNight, startOf } from '../../features/night-schedule/steps.ts';
import { readDay, readTime } from '../../features/night-schedule/typed-times.ts';
import { channelTroubleIn } from '../../features/ritual/checks.ts';
import { mondayOf } from '../../games/calendar.ts';
import { confirmRow } from '../../games/confirm.ts';
import { night } from '../../games/night/game.ts';
import type { Options } from '../../games/night/rules/state.ts';
import { titleAndColor } from '../../games/night/view/words.ts';
import { dayIn, UTC } from '../../games/time-zones.ts';
import type { Button, Picker, View } from '../../games/view.ts';
import { lines, plain, timestamp } from '../../games/words.ts';
import { type Catalogue, translated, wordsFor } from '../../language/catalogues.ts';
import type { Answer, CommandRequest, Hall, Request } from '../command.ts';
import { commandButton, inPlace, refusalIfLocked } from '../pages.ts';
import { placeOf } from '../settings/zones.ts';

export const MOST_SCHEDULED = 10;
const FURTHEST_DAYS = 366;
const QUOTED_LENGTH = 20;
const WEEKS_COMPARED = 53;

type Moment = Pick<Plan, 'zone' | 'day' | 'minute'>;

/** The words of a refusal, if the day or the time will not do. A weekday is the next one on which that time is still to come. */
function momentOf(request: CommandRequest, zone: string, now: number): Moment | string {
  const t = wordsFor(request);
  const [typedDay = '', typedTime = ''] = ['day', 'time'].map((name) => request.options.string(name));
  const today = dayIn(zone, now);
  const [asked, minute] = [readDay(typedDay, t.language, today), readTime(typedTime)];
  if (!asked) return t.schedule.refusal.badDay({ typed: plain(typedDay, QUOTED_LENGTH) });
  if (minute === undefined) return t.schedule.refusal.badTime({ typed: plain(typedTime, QUOTED_LENGTH) });
  const moment = { zone, minute, day: 'day' in asked ? asked.day : mondayOf(today) + asked.weekday };
  if ('weekday' in asked && startOf(moment) <= now) moment.day += 7;
  if (moment.day > today + FURTHEST_DAYS) return t.schedule.refusal.tooFar();
  if (moment.day >= today && startOf(moment) > now) return moment;
  const clock = new Intl.DateTimeFormat(t.language, { timeZone: zone, dateStyle: 'medium', timeStyle: 'short' });
  return t.schedule.refusal.past({ zone: placeOf(t, zone), now: clock.format(now) });
}

function forbiddenNote(t: Catalogue, { store, games }: Hall, scope: string, plan: Plan): string | undefined {
  const forbidden = whyNightForbidden(store, games, scope, plan);
  if (forbidden?.kind === 'noGames') return t.night.refusal.noGames();
  if (forbidden?.kind === 'gameOff') return t.common.gameOff({ game: translated(night, t).title });
  return forbidden && t.schedule.refusal.noGamesThere({ channel: `<#${plan.channelId}>` });
}

/** Those whose lobbies are open and whose time is still to come. They have no later weeks, which are rows of their own. */
function inLobby({ store, now }: Hall, scope: string): ScheduledNight[] {
  return store.scheduledNights.standing(scope).filter((each) => !isUpcoming(each) && each.startsAt > now());
}

function whyNotThere(request: Request, hall: Hall, plan: Plan): string | undefined {
  const t = wordsFor(request);
  const { scope } = request.place;
  const forbidden = forbiddenNote(t, hall, scope, plan);
  if (forbidden) return forbidden;
  const upcoming = hall.store.scheduledNights.upcoming(scope);
  // Weekly nights in two zones may coincide only once the clocks have changed.
  const starts = Array.from({ length: plan.isWeekly ? WEEKS_COMPARED : 1 }, (_, week) =>
    startOf({ ...plan, day: plan.day + 7 * week }),
  );
  const isSame = (other: ScheduledNight): boolean =>
    other.plan.channelId === plan.channelId &&
    (fallsOn(plan, other.startsAt) || (isUpcoming(other) && starts.some((start) => fallsOn(other.plan, start))));
  if ([...upcoming, ...inLobby(hall, scope)].some(isSame)) return t.schedule.refusal.twice();
  return upcoming.length >= MOST_SCHEDULED ? t.schedule.refusal.tooMany({ most: MOST_SCHEDULED }) : undefined;
}

function botMayPost({ place, abilities }: Request, guild: GuildFacts, channelId: string): boolean {
  return channelId === place.channelId ? abilities.view && abilities.send : !channelTroubleIn(guild, channelId);
}

/** Someone who is used to a 12-hour clock may write `7:30` and mean the evening. */
function morningNote(t: Catalogue, { minute }: Plan): string | undefined {
  const hour = Math.floor(minute / 60);
  if (hour < 1 || hour >= 12) return undefined;
  return t.schedule.inMorning({ time: `${hour + 12}:${String(minute % 60).padStart(2, '0')}` });
}

function lineOf(t: Catalogue, { startsAt, plan }: ScheduledNight): string {
  return `**${timestamp(startsAt, 'F')}** · ${plan.isPublic ? '' : '🔒 '}<#${plan.channelId}> · ${describePlan(t, plan)}`;
}

function cancelMenu(t: Catalogue, upcoming: ScheduledNight[]): Picker {
  const choices = upcoming.map(({ id, startsAt, plan }, index) => {
    const format = new Intl.DateTimeFormat(t.language, { timeZone: plan.zone, dateStyle: 'full', timeStyle: 'short' });
    return { value: String(id), label: `${index + 1}. ${format.format(startsAt)}` };
  });
  const placeholder = t.schedule.cancelMenu();
  return { command: 'night', args: ['cancel'], placeholder, from: { choices }, selected: [], min: 1, max: 1 };
}

function isOpenTo({ place }: Request, { plan }: ScheduledNight): boolean {
  return plan.isPublic || plan.channelId === place.channelId;
}

/** A double tap must not undo a sign-up, so the first button keeps its place. */
function signUpRow(t: Catalogue, next: ScheduledNight, own: ScheduledNight[]): Button[] {
  const isSignedUp = own.includes(next);
  const toLeave = isSignedUp ? next : own[0];
  const signUp = { ...signUpButton(t, next.id), label: t.schedule.inNextButton(), disabled: isSignedUp };
  return toLeave ? [signUp, signOutButton(t, toLeave.id)] : [signUp];
}

export function listPage(request: Request, hall: Hall, news?: string): View {
  const { scheduledNights } = hall.store;
  const { place, user, isOrganiser } = request;
  const t = wordsFor(request);
  const isOwn = ({ id }: ScheduledNight): boolean => scheduledNights.isSignedUp(id, user.id);
  const isListed = (each: ScheduledNight): boolean => isOrganiser || isOpenTo(request, each) || isOwn(each);
  const upcoming = scheduledNights.upcoming(place.scope).filter(isListed);
  const joinable = upcoming.filter((each) => isOpenTo(request, each));
  // A thread's night or a private one comes first where it is played.
  const ofThisPlace = joinable.filter(({ plan }) => plan.channelId === place.channelId);
  const next = ofThisPlace.find(({ plan }) => plan.parentChannelId || !plan.isPublic) ?? joinable[0];
  const own = upcoming.filter(isOwn);
  const entries = upcoming.map((each, index) => {
    const words = t.schedule[own.includes(each) ? 'signedUpWithYou' : 'signedUp'];
    const count = words({ count: scheduledNights.signUpCount(each.id) });
    const warning =
      forbiddenNote(t, hall, each.scope, each.plan) ?? (each.plan.isShutOut ? t.schedule.wasShutOut() : undefined);
    const detail = warning ? `⚠️ ${warning}` : `${placeOf(t, each.plan.zone)} · ${count}`;
    return `${index + 1}. ${lineOf(t, each)}\n-# ${detail}`;
  });
  const open = inLobby(hall, place.scope)
    .filter(isListed)
    .map((each) => `${lineOf(t, each)}\n-# ${t.schedule.alreadyOpen({ channel: `<#${each.plan.channelId}>` })}`);
  const mayCancel = isOrganiser && upcoming.length > 0;
  const lacksEvents = mayCancel && request.botLacks.includes('CreateEvents');
  return {
    ...titleAndColor(t),
    text: lines(...open, ...entries) || t.schedule.none(),
    callout: lines(news, lacksEvents && `-# ${t.settings.lacks.CreateEvents()}`) || undefined,
    rows: [mayCancel ? cancelMenu(t, upcoming) : [], next ? signUpRow(t, next, own) : []],
  };
}

export function list(request: Request, hall: Hall): Answer {
  const { store } = hall;
  const { scope, channelId } = request.place;
  const { abilities, botLacks } = request;
  // Permissions may have been granted since the night was scheduled, or its invitation refused.
  if (request.isOrganiser && store.scheduledNights.upcoming(scope).length > 0) {
    store.transaction(() => {
      if (abilities.view && abilities.send && !refusalIfLocked(request)) noteShutOut(store, scope, channelId, false);
      if (!botLacks.includes('CreateEvents')) syncEvents(store.outbox, scope);
    });
  }
  return { page: listPage(request, hall), to: 'caller' };
}

export function schedule(request: CommandRequest, hall: Hall, { rounds, teams = 0 }: Options): Answer {
  const t = wordsFor(request);
  const { store, now } = hall;
  const { scope, ...here } = request.place;
  if (!request.isOrganiser) return { say: t.night.hosting.moderatorsOnly() };
  const moment = momentOf(request, store.servers.calendar(scope).zone, now());
  if (typeof moment === 'string') return { say: moment };
  const chosen = request.options.channel('channel');
  const where: Pick<Plan, 'channelId' | 'parentChannelId'> = chosen ? { channelId: chosen.id } : here;
  const channel = `<#${where.channelId}>`;
  const locked = !chosen && refusalIfLocked(request);
  if (locked) return locked;
  if (chosen && !chosen.mayPost) return { say: t.schedule.refusal.notYourChannel({ channel }) };
  const isWeekly = request.options.boolean('weekly') ?? false;
  // A private thread's night is never public, since the ping for a sign-up from outside would add them to the thread.
  const isInPrivateThread = !chosen && request.thread?.isPublic === false;
  const wantsPublic = isInPrivateThread ? false : request.options.boolean('public');

  function save(plan: Plan): Answer {
    const refusal = whyNotThere(request, hall, plan);
    if (refusal) return { say: refusal };
    scheduleNight(store, scope, plan);
    const news = lines(
      t.schedule.done({ time: timestamp(startOf(plan), 'F'), channel }),
      morningNote(t, plan),
      !plan.isPublic && t.schedule.isPrivate(),
      !plan.isPublic && wantsPublic === undefined && t.schedule.toMakePublic(),
      plan.zone === UTC && t.schedule.inUtc({ page: t.ritual.button() }),
    );
    return { page: listPage(request, hall, news), to: 'caller' };
  }
  return {
    later: async () => {
      const guild = await hall.api.readGuild(scope);
      if (!guild) return { say: t.common.needsBot() };
      if (!botMayPost(request, guild, where.channelId)) return { say: t.schedule.refusal.shutOut({ channel }) };
      const isPublic = wantsPublic ?? isVisibleToEveryone(guild, where.parentChannelId ?? where.channelId);
      return store.write(() => save({ ...where, ...moment, rounds, teams, isWeekly, isPublic }));
    },
  };
}

function pressCancel(request: Request, hall: Hall, scheduled: ScheduledNight, isConfirmed: boolean): Answer {
  const t = wordsFor(request);
  if (!request.isOrganiser) return { say: t.night.hosting.moderatorsOnly() };
  if (isConfirmed) {
    // If the lobby has opened since the question, only the later weeks are left to cancel.
    const isOpen = !isUpcoming(scheduled);
    const cancelled = isOpen ? laterWeekOf(hall.store, scheduled) : scheduled;
    if (cancelled) hall.store.transaction(() => cancelNight(hall.store, cancelled.id, hall.now()));
    const news = isOpen
      ? lines(
          cancelled && t.schedule.laterWeeksCancelled(),
          t.schedule.tooLateToCancel({ channel: `<#${scheduled.plan.channelId}>` }),
        )
      : t.schedule.cancelled();
    return inPlace(listPage(request, hall, news));
  }
  const no = commandButton('night', ['list'], { label: t.schedule.keepButton() });
  const yes = { command: 'night', args: ['cancelnow', String(scheduled.id)] };
  const text = lines(lineOf(t, scheduled), t.schedule[scheduled.plan.isWeekly ? 'askCancelWeekly' : 'askCancel']());
  return inPlace({ ...titleAndColor(t), text, rows: [confirmRow(t, yes, no)] });
}

/** Undefined for a control that is not a scheduled night's. */
export function pressScheduled(request: Request, [verb = '', id]: string[], hall: Hall): Answer | undefined {
  if (verb === 'list') return inPlace(listPage(request, hall));
  if (!['in', 'out', 'cancel', 'cancelnow'].includes(verb)) return undefined;
  const t = wordsFor(request);
  const { store, now } = hall;
  const scheduled = store.scheduledNights.get(Number(id));
  const isHere = scheduled?.scope === request.place.scope;
  if (request.message?.isPrivate === false) {
    // The invitation may be out of date: Discord may have refused an edit, or never have said what its id is.
    if (!isHere) return inPlace({ ...titleAndColor(t), text: t.schedule.gone(), rows: [] });
    if (!scheduled.invitationId) store.scheduledNights.change(scheduled.id, { invitationId: request.message.id });
    if (!scheduled.invitationId || !isUpcoming(scheduled)) updateInvitation(store.outbox, scheduled.id, now());
  }
  const isCancel = verb === 'cancel' || verb === 'cancelnow';
  if (isHere && isCancel && (isUpcoming(scheduled) || scheduled.status === 'opened'))
    return pressCancel(request, hall, scheduled, verb === 'cancelnow');
  if (!isHere || !isUpcoming(scheduled)) {
    if (isHere && scheduled.status === 'opened')
      return { say: t.schedule.alreadyOpen({ channel: `<#${scheduled.plan.channelId}>` }) };
    return verb === 'cancelnow' ? inPlace(listPage(request, hall)) : { say: t.schedule.gone() };
  }
  const isIn = verb === 'in';
  const forbidden = isIn && forbiddenNote(t, hall, scheduled.scope, scheduled.plan);
  if (forbidden) return { say: forbidden };
  if (isIn && !isOpenTo(request, scheduled)) return list(request, hall);
  store.transaction(() => setSignedUp(store, scheduled.id, request.user.id, isIn, now()));
  const text = isIn ? t.schedule.youAreIn({ time: timestamp(scheduled.startsAt, 'F') }) : t.schedule.youAreOut();
  return request.message?.isPrivate ? inPlace(listPage(request, hall, text)) : { say: text };
}
