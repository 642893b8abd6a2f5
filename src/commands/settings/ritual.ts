// The presses of the ritual's pages in `/settings`.
import { PermissionFlagsBits } from 'discord.js';
import { failureOf } from '../../discord/rest/errors.ts';
import { type GuildFacts, type Member, may } from '../../discord/rest/permissions.ts';
import { setChannel } from '../../features/ritual/announcements.ts';
import { setRole } from '../../features/ritual/champion.ts';
import { channelTroubleIn, chooserRefusal, powerOf, roleTroubleIn } from '../../features/ritual/checks.ts';
import { openRitual } from '../../features/ritual/morning.ts';
import { UTC } from '../../games/time-zones.ts';
import { wordsFor } from '../../language/catalogues.ts';
import type { Answer, Hall, Request } from '../command.ts';
import { HALL_COLOR, inPlace, unknownControl } from '../pages.ts';
import { HOURS, hourPage, ritualPage, stuckLine } from './ritual-pages.ts';
import { cityPage, clockPage, isZone, REGIONS, regionPage, zonesByOffset } from './zones.ts';

export { ritualSummary } from './ritual-pages.ts';

/** Each of the choices below gives the reason if it refuses. */
type Refusal = string | undefined;

function chooseChannel(request: Request, { store, now }: Hall, guild: GuildFacts, channelId?: string): Refusal {
  const { scope } = request.place;
  const trouble = channelId && channelTroubleIn(guild, channelId);
  if (trouble) return wordsFor(request).ritual.channelTrouble[trouble]({ channel: `<#${channelId}>` });
  store.transaction(() => {
    openRitual(store, scope, now());
    setChannel(store, scope, channelId);
  });
  return undefined;
}

function chooserOf({ user, roleIds = [] }: Request): Member {
  return { id: user.id, roleIds };
}

/** Any change takes the former role from its holders, so the caller must be allowed to manage that role too. */
function mayNotReplaceRole(request: Request, { store }: Hall, guild: GuildFacts): Refusal {
  const { ritual: words } = wordsFor(request);
  const formerId = store.rituals.get(request.place.scope)?.roleId;
  const refusal = chooserRefusal(guild, chooserOf(request), formerId);
  return refusal && (refusal === 'notAllowed' ? words.notAllowed() : words.aboveYou({ role: `<@&${formerId}>` }));
}

function chooseRole(request: Request, hall: Hall, guild: GuildFacts, roleId?: string): Refusal {
  const { store, now } = hall;
  const { ritual: words } = wordsFor(request);
  const { scope } = request.place;
  const refusal = chooserRefusal(guild, chooserOf(request), roleId);
  const trouble = roleId && roleTroubleIn(guild, roleId, store.rituals.get(scope)?.ownRoleId);
  const power = trouble === 'powerful' && roleId && powerOf(roleId, guild);
  const role = `<@&${roleId}>`;
  if (refusal === 'notAllowed') return words.notAllowed();
  if (power) {
    const slots = { role, power: words.power[power.name]() };
    return power.channelId ? words.hasPowerIn({ ...slots, channel: `<#${power.channelId}>` }) : words.hasPower(slots);
  }
  if (trouble) return words.roleTrouble[trouble]({ role });
  if (refusal) return words.aboveYou({ role });
  const ofFormer = mayNotReplaceRole(request, hall, guild);
  if (!ofFormer) {
    store.transaction(() => {
      openRitual(store, scope, now());
      setRole(store, scope, roleId, now());
    });
  }
  return ofFormer;
}

/** Chooses the role that the bot made, and makes one first unless it is still there. */
async function chooseOwnRole(request: Request, hall: Hall, guild: GuildFacts): Promise<Refusal> {
  const { store, now } = hall;
  const { scope } = request.place;
  const { ritual: words } = wordsFor(request);
  const made = guild.roles.find(({ id }) => id === store.rituals.get(scope)?.ownRoleId);
  if (made && !powerOf(made.id, guild)) return store.batch(() => chooseRole(request, hall, guild, made.id));
  const refusal = mayNotReplaceRole(request, hall, guild);
  if (refusal) return refusal;
  if (!may(guild, guild.bot, PermissionFlagsBits.ManageRoles)) return words.createNeedsPermission();
  const { ritual: shared } = hall.store.servers.words(request.place.scope);
  let ownRoleId: string;
  try {
    ownRoleId = await hall.api.createRole(scope, shared.ownRoleName(), HALL_COLOR, shared.auditReason.giveRole());
  } catch (error) {
    const failure = failureOf(error);
    if (failure === 'tryLater' || failure === 'bug') throw error;
    return failure === 'needsTwoFactor' ? words.roleTrouble.needsTwoFactor() : words.createRefused();
  }
  await store.write(() => {
    openRitual(store, scope, now());
    setRole(store, scope, ownRoleId, now());
    store.rituals.change(scope, { ownRoleId });
  });
  return undefined;
}

/**
 * Checks the channel or role that has a fault by choosing it again. A deleted one has no id, and so is switched off.
 */
function checkAgain(request: Request, hall: Hall, guild: GuildFacts): Refusal {
  const { scope } = request.place;
  const { channelId, channelTrouble, roleId, roleTrouble } = hall.store.rituals.get(scope) ?? {};
  const champions = hall.store.champions.ofServer(scope);
  const isUnsettled = champions.some(({ status }) => ['absent', 'stuck'].includes(status));
  const ofChannel = channelTrouble && chooseChannel(request, hall, guild, channelId);
  const ofRole = roleTrouble || isUnsettled ? chooseRole(request, hall, guild, roleId) : undefined;
  // A role is tried only once more, so the moderator must learn now that it is theirs to take.
  const stillStuck = champions.filter(
    (each) => each.status === 'stuck' && chooserRefusal(guild, guild.bot, each.roleId),
  );
  return ofChannel ?? ofRole ?? stuckLine(wordsFor(request), stillStuck);
}

function withGuild(
  request: Request,
  hall: Hall,
  done: string,
  choose: (guild: GuildFacts) => Refusal | Promise<Refusal>,
): Answer {
  return {
    async later() {
      const guild = await hall.api.readGuild(request.place.scope);
      const refusal = guild ? await choose(guild) : wordsFor(request).ritual.notMember();
      return inPlace(ritualPage(request, hall, refusal ? `❌ ${refusal}` : `✅ ${done}`));
    },
  };
}

function moveMorning(request: Request, hall: Hall, by: 'zone' | 'hour', change: () => void): Answer {
  hall.store.transaction(() => {
    // A ritual remembers which days are closed, so that an earlier zone or a later hour reopens none.
    openRitual(hall.store, request.place.scope, hall.now());
    change();
    // The ritual then works out its next morning again.
    hall.store.rituals.setNextMorningAt(request.place.scope, 0);
  });
  return inPlace(ritualPage(request, hall, `✅ ${wordsFor(request).ritual.done[by]()}`));
}

function chooseZone(request: Request, hall: Hall, zone = ''): Answer {
  if (!isZone(zone)) return unknownControl(request);
  return moveMorning(request, hall, 'zone', () => hall.store.servers.setZone(request.place.scope, zone, hall.now()));
}

function chooseHour(request: Request, hall: Hall, chosen = ''): Answer {
  const recapHour = HOURS.find((hour) => String(hour) === chosen);
  if (recapHour === undefined) return unknownControl(request);
  return moveMorning(request, hall, 'hour', () =>
    hall.store.servers.changeSettings(request.place.scope, { recapHour }),
  );
}

export function pressRitual(request: Request, [, verb, first, second]: string[], hall: Hall): Answer {
  const t = wordsFor(request);
  const now = hall.now();
  const saving = (done: string, choose: (guild: GuildFacts) => Refusal): Answer =>
    withGuild(request, hall, done, (guild) => hall.store.batch(() => choose(guild)));
  const region = REGIONS.find((name) => name === first);
  switch (verb) {
    case undefined:
      return inPlace(ritualPage(request, hall));
    case 'channel':
      return saving(t.ritual.done.channel(), (guild) => chooseChannel(request, hall, guild, first));
    case 'role':
      return saving(t.ritual.done.role(), (guild) => chooseRole(request, hall, guild, first));
    case 'ownrole': {
      const answer = withGuild(request, hall, t.ritual.done.role(), (guild) => chooseOwnRole(request, hall, guild));
      // A double tap must not make two roles.
      return { ...answer, once: { key: `role ${request.place.scope}`, meanwhile: inPlace(ritualPage(request, hall)) } };
    }
    case 'check':
      return saving(t.ritual.done.check(), (guild) => checkAgain(request, hall, guild));
    case 'region':
      return inPlace(regionPage(t));
    case 'clock':
      if (first === UTC) return chooseZone(request, hall, UTC);
      return region ? inPlace(clockPage(t, region, now)) : unknownControl(request);
    case 'city': {
      if (!region) return unknownControl(request);
      // The clocks may have changed since the menu was drawn.
      const zones = zonesByOffset(region, now).get(Number(second));
      return inPlace(zones ? cityPage(t, region, zones, now) : clockPage(t, region, now));
    }
    case 'hour':
      return first === undefined ? inPlace(hourPage(request, hall)) : chooseHour(request, hall, first);
    case 'zone':
      return chooseZone(request, hall, second);
    default:
      return unknownControl(request);
  }
}
