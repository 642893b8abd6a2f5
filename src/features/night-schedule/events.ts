// Mirrors a server's public nights as Discord events. The job compares what Discord has with what is planned, so it
// stores no event's id and is safe to repeat.
import {
  GuildScheduledEventEntityType,
  GuildScheduledEventPrivacyLevel,
  type RESTPostAPIGuildScheduledEventJSONBody,
} from 'discord.js';
import { z } from 'zod';
import { EVENTS, type ScheduledNight } from '../../db/scheduled-nights.ts';
import { linkTo } from '../../discord/messages/payload.ts';
import { type JobKind, RUN_LATER } from '../../discord/outbox/runner.ts';
import type { Game } from '../../games/game.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import { whyNightForbidden } from './posts.ts';

/** Discord needs an end time. A round and its break take about this long. */
const ROUND_MS = 5 * 60_000;
/** Discord refuses an event that has begun, and the request takes time. */
const LEAST_NOTICE_MS = 30_000;

type EventBody = RESTPostAPIGuildScheduledEventJSONBody;

function eventOf(t: Catalogue, { scope, startsAt, plan: { channelId, rounds } }: ScheduledNight): EventBody {
  return {
    name: t.night.title(),
    description: t.schedule.eventText({ channel: `<#${channelId}>` }),
    scheduled_start_time: new Date(startsAt).toISOString(),
    scheduled_end_time: new Date(startsAt + rounds * ROUND_MS).toISOString(),
    privacy_level: GuildScheduledEventPrivacyLevel.GuildOnly,
    entity_type: GuildScheduledEventEntityType.External,
    entity_metadata: { location: linkTo({ scope, channelId }, undefined) },
  };
}

interface TimeAndPlace {
  scheduled_start_time: string;
  entity_metadata?: { location?: string } | null;
}

function keyOf({ scheduled_start_time: start, entity_metadata: place }: TimeAndPlace): string {
  return `${Date.parse(start)} ${place?.location}`;
}

export const eventMirror = (games: readonly Game[]): JobKind => ({
  name: EVENTS,
  schema: z.unknown(),
  perSecond: 2,
  async run({ store, api, subject: scope, now, spend }) {
    if (store.servers.isRemoved(scope)) return RUN_LATER;
    const t = store.servers.words(scope);
    const isAhead = (event: TimeAndPlace): boolean => Date.parse(event.scheduled_start_time) > now() + LEAST_NOTICE_MS;
    const existing = await api.ownEvents(scope);
    // A lobby that is open goes on, whatever the settings say now.
    const willBePlayed = ({ status, plan }: ScheduledNight): boolean =>
      !plan.isShutOut && (status === 'opened' || !whyNightForbidden(store, games, scope, plan));
    const wanted = store.scheduledNights
      .standing(scope)
      .flatMap((scheduled) => (scheduled.plan.isPublic && willBePlayed(scheduled) ? eventOf(t, scheduled) : []));
    const missing = new Map(wanted.map((event) => [keyOf(event), event]));
    for (const event of existing) {
      if (missing.delete(keyOf(event)) || !isAhead(event)) continue;
      spend(1);
      await api.deleteEvent(scope, event.id);
    }
    for (const event of [...missing.values()].filter(isAhead)) {
      spend(1);
      await api.createEvent(scope, event);
    }
    return undefined;
  },
});
