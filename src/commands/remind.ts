import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import { closedDayAt } from '../features/rankings/days.ts';
import { remindedSince } from '../features/ritual/announcements.ts';
import { isDailyOn, reminderButton } from '../features/ritual/views.ts';
import type { View } from '../games/view.ts';
import { translatable, wordsFor } from '../language/catalogues.ts';
import type { Command, Hall, Request } from './command.ts';
import { inPlace, notice, refusalIfBarred, unknownControl } from './pages.ts';

function stateOf(request: Request, hall: Hall): { words: string; isOn: boolean; isOffered: boolean } {
  const { store, games, now } = hall;
  const t = wordsFor(request);
  const {
    user,
    place: { scope },
  } = request;
  const { channelId, channelTrouble } = store.rituals.get(scope) ?? {};
  const nextRecapDay = closedDayAt(store, scope, now()) + 1;
  const isOn = store.reminders.has(scope, user.id, remindedSince(nextRecapDay));
  const notOffered = (words: string) => ({ words, isOn, isOffered: false });
  const barred = refusalIfBarred(hall, request);
  if (channelId === undefined || channelTrouble) return notOffered(t.ritual.noRecaps({ page: t.ritual.button() }));
  if (!isDailyOn(store, games, scope)) return notOffered(t.ritual.reminder.noDaily());
  if (barred) return notOffered(barred.say);
  const hasLapsed = !isOn && store.reminders.has(scope, user.id);
  const words = hasLapsed
    ? t.ritual.reminder.lapsed()
    : t.ritual.reminder[isOn ? 'on' : 'off']({ channel: `<#${channelId}>` });
  return { words, isOn, isOffered: true };
}

function reminderPage(request: Request, hall: Hall): View {
  const t = wordsFor(request);
  const { words, isOn, isOffered } = stateOf(request, hall);
  return notice(t.ritual.remindTitle(), words, [
    { ...reminderButton(t, 'on'), disabled: isOn || !isOffered },
    { ...reminderButton(t, 'off'), disabled: !hall.store.reminders.has(request.place.scope, request.user.id) },
  ]);
}

export const remindCommand: Command = {
  ...translatable((t) => ({
    definition: new SlashCommandBuilder()
      .setName('remind')
      .setDescription(t.ritual.remindDescription())
      .setContexts(InteractionContextType.Guild)
      .toJSON(),
  })),

  isOpenToBarred: true,

  run: (request, hall) => ({ page: reminderPage(request, hall), to: 'caller' }),

  press(request, [verb], hall) {
    const { store } = hall;
    const { place, user } = request;
    const today = store.servers.calendar(place.scope).dayAt(hall.now());
    if (verb !== 'on' && verb !== 'off') return unknownControl(request);
    if (verb === 'off') store.transaction(() => store.reminders.remove(place.scope, user.id));
    else if (stateOf(request, hall).isOffered)
      store.transaction(() => store.reminders.add(place.scope, user.id, today));
    return request.message?.isPrivate ? inPlace(reminderPage(request, hall)) : { say: stateOf(request, hall).words };
  },
};
