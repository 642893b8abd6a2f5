// The ritual's page of `/settings`, and its line on the front page.
import type { Champion } from '../../db/rituals.ts';
import type { View } from '../../games/view.ts';
import { lengthOfTime } from '../../games/words.ts';
import { type Catalogue, wordsFor } from '../../language/catalogues.ts';
import type { Hall, Request } from '../command.ts';
import { notice } from '../pages.ts';
import { button, picker } from './controls.ts';
import { placeOf } from './zones.ts';

/** More mentions than this would push the menus off a phone's screen. */
const MAX_NAMED = 3;

function named(champions: Champion[]): string {
  const mentions = champions.slice(0, MAX_NAMED).map(({ userId }) => `<@${userId}>`);
  return [...mentions, ...(champions.length > MAX_NAMED ? [`+${champions.length - MAX_NAMED}`] : [])].join(' ');
}

export function stuckLine(t: Catalogue, stuck: Champion[]): string | undefined {
  return stuck[0] && t.ritual.stuck({ who: named(stuck), role: `<@&${stuck[0].roleId}>` });
}

function troublesOf(request: Request, { store }: Hall): string[] {
  const t = wordsFor(request);
  const { scope } = request.place;
  const { channelId, channelTrouble, roleId, roleTrouble } = store.rituals.get(scope) ?? {};
  const champions = store.champions.ofServer(scope);
  const absent = champions.filter(({ status }) => status === 'absent');
  const stuck = champions.filter(({ status }) => status === 'stuck');
  return [
    channelTrouble && t.ritual.channelTrouble[channelTrouble]({ channel: `<#${channelId}>` }),
    roleTrouble && t.ritual.roleTrouble[roleTrouble]({ role: `<@&${roleId}>` }),
    absent[0] && t.ritual.absent({ who: named(absent), people: absent.length }),
    stuckLine(t, stuck),
  ].flatMap((line) => (line ? `⚠️ ${line}` : []));
}

export function ritualSummary(request: Request, hall: Hall): string {
  const t = wordsFor(request);
  const { scope } = request.place;
  const { channelId, roleId } = hall.store.rituals.get(scope) ?? {};
  const parts = t.list([...(channelId ? [`<#${channelId}>`] : []), ...(roleId ? [`<@&${roleId}>`] : [])]);
  const zone = placeOf(t, hall.store.servers.calendar(scope).zone);
  const summary = parts ? t.ritual.summaryOn({ parts, zone }) : t.ritual.summaryOff({ zone });
  return [summary, ...troublesOf(request, hall)].join('\n');
}

export const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

function timeAt({ language }: Catalogue, hour: number): string {
  return new Date(Date.UTC(2000, 0, 1, hour)).toLocaleTimeString(language, { timeStyle: 'short', timeZone: 'UTC' });
}

export function hourPage(request: Request, { store }: Hall): View {
  const t = wordsFor(request);
  const from = { choices: HOURS.map((hour) => ({ label: timeAt(t, hour), value: String(hour) })) };
  const selected = [String(store.servers.settings(request.place.scope).recapHour)];
  return {
    ...notice(t.ritual.title(), t.ritual.askHour()),
    rows: [
      picker(['ritual', 'hour'], { placeholder: t.ritual.hourButton(), from, selected, min: 1, max: 1 }),
      [button(['ritual'], { label: t.settings.backButton() })],
    ],
  };
}

export function ritualPage(request: Request, hall: Hall, news?: string): View {
  const t = wordsFor(request);
  const { store, now } = hall;
  const { scope } = request.place;
  const { channelId, channelTrouble, roleId, ownRoleId, roleTrouble } = store.rituals.get(scope) ?? {};
  const hasOwnRole = roleId !== undefined && roleId === ownRoleId && roleTrouble !== 'powerful';
  const calendar = store.servers.calendar(scope);
  const wait = lengthOfTime(t, calendar.endOf(calendar.dayAt(now())) - now());
  const holders = store.champions.ofServer(scope).filter(({ status }) => status === 'held');
  const troubles = troublesOf(request, hall);
  const time = timeAt(t, store.servers.settings(scope).recapHour);
  const role = `<@&${roleId}>`;
  const roleLine = holders.length > 0 ? t.ritual.roleHeld({ role, who: named(holders) }) : t.ritual.roleOn({ role });
  const lines = [
    news ?? t.settings.invitation(),
    '',
    t.ritual.zone({ zone: placeOf(t, calendar.zone), wait }),
    channelId ? t.ritual.channelOn({ channel: `<#${channelId}>`, time }) : t.ritual.channelOff(),
    roleId ? roleLine : t.ritual.roleOff(),
    ...troubles,
    ...((channelId && channelTrouble) || (roleId && roleTrouble && roleTrouble !== 'unchecked')
      ? [t.ritual.halted()]
      : []),
  ];
  const one = (id: string | undefined): { selected: string[]; min: number; max: number } => ({
    selected: id ? [id] : [],
    min: 0,
    max: 1,
  });
  return {
    ...notice(t.ritual.title(), lines.join('\n')),
    footer: t.ritual.about(),
    rows: [
      troubles.length > 0 ? [button(['ritual', 'check'], { label: t.ritual.checkButton(), style: 'primary' })] : [],
      picker(['ritual', 'channel'], { placeholder: t.ritual.channelMenu(), from: 'textChannels', ...one(channelId) }),
      hasOwnRole
        ? []
        : [button(['ritual', 'ownrole'], { label: t.ritual.createRoleButton(), emoji: '👑', style: 'primary' })],
      picker(['ritual', 'role'], { placeholder: t.ritual.roleMenu(), from: 'roles', ...one(roleId) }),
      [
        button(['back'], { label: t.settings.backButton() }),
        button(['ritual', 'region'], { label: t.ritual.zoneButton() }),
        button(['ritual', 'hour'], { label: t.ritual.hourButton() }),
      ],
    ],
  };
}
