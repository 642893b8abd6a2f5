// The routes of a server's scheduled events. Only external events are modelled.
import {
  PermissionFlagsBits as Bits,
  GuildScheduledEventEntityType,
  GuildScheduledEventPrivacyLevel,
  GuildScheduledEventStatus,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, invalid, parseBody } from './errors.ts';
import { joinedGuild } from './guild-routes.ts';
import type { GuildEvent } from './model.ts';
import type { Call } from './request.ts';
import { snowflakeAt } from './snowflake.ts';
import { applicationId, type GuildState, type State } from './state.ts';
import type { Reply } from './traffic.ts';

const mostEvents = 100;
const time = z.iso.datetime({ offset: true }).transform(Date.parse);
const newEvent = z.strictObject({
  name: z.string().min(1).max(100),
  description: z.string().max(1000).nullish(),
  scheduled_start_time: time,
  scheduled_end_time: time,
  privacy_level: z.literal(GuildScheduledEventPrivacyLevel.GuildOnly),
  entity_type: z.literal(GuildScheduledEventEntityType.External),
  entity_metadata: z.strictObject({ location: z.string().min(1).max(100) }),
});

function eventPayload({ settings }: State, guild: GuildState, { id, name, description, ...event }: GuildEvent): object {
  return {
    ...{ id, name, description, guild_id: guild.id, channel_id: null, creator_id: applicationId, entity_id: null },
    scheduled_start_time: new Date(event.startsAt).toISOString().replace('.000Z', '+00:00'),
    scheduled_end_time: new Date(event.endsAt).toISOString().replace('.000Z', '+00:00'),
    status: event.startsAt > settings.now() ? GuildScheduledEventStatus.Scheduled : GuildScheduledEventStatus.Active,
    privacy_level: GuildScheduledEventPrivacyLevel.GuildOnly,
    entity_type: GuildScheduledEventEntityType.External,
    entity_metadata: { location: event.location },
  };
}

/** An external event ends by itself, and is then no longer listed. */
function unfinished({ settings }: State, { events }: GuildState): GuildEvent[] {
  return [...events.values()].filter(({ endsAt }) => endsAt > settings.now());
}

function guildForWriting(state: State, call: Call): GuildState {
  const guild = joinedGuild(state, call);
  if (!(guild.botRole.permissions & (Bits.CreateEvents | Bits.Administrator))) throw new ApiError('missingPermissions');
  return guild;
}

export function listEvents(state: State, call: Call): Reply {
  const guild = joinedGuild(state, call);
  return { status: 200, body: unfinished(state, guild).map((event) => eventPayload(state, guild, event)) };
}

export function createEvent(state: State, call: Call): Reply {
  const guild = guildForWriting(state, call);
  const {
    name,
    description = null,
    scheduled_start_time: startsAt,
    scheduled_end_time: endsAt,
    entity_metadata,
  } = parseBody(newEvent, call.body);
  const now = state.settings.now();
  if (startsAt <= now)
    throw invalid(['scheduled_start_time'], 'GUILD_SCHEDULED_EVENT_SCHEDULE_PAST', 'It is in the past');
  if (endsAt <= startsAt)
    throw invalid(['scheduled_end_time'], 'GUILD_SCHEDULED_EVENT_END_BEFORE_START', 'It is before the start');
  if (unfinished(state, guild).length >= mostEvents) throw new ApiError('tooManyEvents');
  const event = { id: snowflakeAt(now), name, description, startsAt, endsAt, location: entity_metadata.location };
  guild.events.set(event.id, event);
  return { status: 200, body: eventPayload(state, guild, event) };
}

export function deleteEvent(state: State, call: Call): Reply {
  if (!guildForWriting(state, call).events.delete(call.params[1] ?? '')) throw new ApiError('unknownEvent');
  return { status: 204 };
}
