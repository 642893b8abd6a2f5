// The presses of the ritual's pages in `/settings`.
import { UTC } from '../../games/time-zones.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { channelTroubleIn, chooserRefusal, powerOf, roleTroubleIn } from '../../ritual/checks.ts';
import { setRole } from '../../ritual/crown.ts';
import type { GuildFacts } from '../../ritual/permissions.ts';
import { openRitual, setChannel } from '../../ritual/turning.ts';
import type { Answer, Hall, Request } from '../command.ts';
import { inPlace, unknownControl } from '../pages.ts';
import { ritualPage } from './ritual-pages.ts';
import { cityPage, clockPage, regionPage } from './zone-pages.ts';
import { isZone, REGIONS, zonesByOffset } from './zones.ts';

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

function chooseRole(request: Request, { store, now }: Hall, guild: GuildFacts, roleId?: string): Refusal {
  const { ritual: words } = wordsFor(request);
  const { scope } = request.place;
  const chooser = { id: request.user.id, roleIds: request.roleIds ?? [] };
  const refusal = chooserRefusal(guild, chooser, roleId);
  const trouble = roleId && roleTroubleIn(guild, roleId);
  const power = trouble === 'powerful' && roleId && powerOf(roleId, guild);
  const role = `<@&${roleId}>`;
  if (refusal === 'notAllowed') return words.notAllowed();
  if (power) {
    const slots = { role, power: words.power[power.name]() };
    return power.channelId ? words.hasPowerIn({ ...slots, channel: `<#${power.channelId}>` }) : words.hasPower(slots);
  }
  if (trouble) return words.roleTrouble[trouble]({ role });
  if (refusal) return words.aboveYou({ role });
  const formerId = store.rituals.get(scope)?.roleId;
  if (chooserRefusal(guild, chooser, formerId)) return words.aboveYou({ role: `<@&${formerId}>` });
  store.transaction(() => setRole(store, scope, roleId, openRitual(store, scope, now())));
  return undefined;
}

/** Chooses again whatever is in trouble. What was deleted has no id left, and so is switched off. */
function checkAgain(request: Request, hall: Hall, guild: GuildFacts): Refusal {
  const { scope } = request.place;
  const { channelId, channelTrouble, roleId, roleTrouble } = hall.store.rituals.get(scope) ?? {};
  const isUnsettled = hall.store.champions.ofServer(scope).some(({ status }) => ['absent', 'stuck'].includes(status));
  const ofChannel = channelTrouble && chooseChannel(request, hall, guild, channelId);
  const ofRole = roleTrouble || isUnsettled ? chooseRole(request, hall, guild, roleId) : undefined;
  return ofChannel ?? ofRole;
}

function withGuild(request: Request, hall: Hall, done: string, choose: (guild: GuildFacts) => Refusal): Answer {
  return {
    async later() {
      const guild = await hall.guilds?.read(request.place.scope);
      const refusal = guild ? await hall.store.batch(() => choose(guild)) : wordsFor(request).ritual.notMember();
      return inPlace(ritualPage(request, hall, refusal ? `❌ ${refusal}` : `✅ ${done}`));
    },
  };
}

function chooseZone(request: Request, hall: Hall, zone = ''): Answer {
  if (!isZone(zone)) return unknownControl(request);
  hall.store.transaction(() => hall.store.servers.setZone(request.place.scope, zone, hall.now()));
  return inPlace(ritualPage(request, hall, `✅ ${wordsFor(request).ritual.done.zone()}`));
}

export function pressRitual(request: Request, [, verb, first, second]: string[], hall: Hall): Answer {
  const t = wordsFor(request);
  const now = hall.now();
  const region = REGIONS.find((name) => name === first);
  switch (verb) {
    case undefined:
      return inPlace(ritualPage(request, hall));
    case 'channel':
      return withGuild(request, hall, t.ritual.done.channel(), (guild) => chooseChannel(request, hall, guild, first));
    case 'role':
      return withGuild(request, hall, t.ritual.done.role(), (guild) => chooseRole(request, hall, guild, first));
    case 'check':
      return withGuild(request, hall, t.ritual.done.check(), (guild) => checkAgain(request, hall, guild));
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
    case 'zone':
      return chooseZone(request, hall, second);
    default:
      return unknownControl(request);
  }
}
