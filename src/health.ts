// Whether people can play right now, and if not, why.
import type { APIApplication } from 'discord.js';
import type { Store } from './db/store.ts';
import { ENDPOINT_WARNING } from './discord/connection/application.ts';
import type { Connection } from './discord/connection/client.ts';
import type { OutageWatch } from './discord/connection/outage.ts';
import type { Pulse } from './discord/connection/pulse.ts';
import type { Router } from './discord/interactions/router.ts';

export interface HealthSigns {
  application: APIApplication;
  connection: Connection;
  pulse: Pulse;
  outage: OutageWatch;
  router: Router;
  store: Store;
}

/** One sentence for each cause, and none when all is well. */
export async function findTroubles(signs: HealthSigns): Promise<string[]> {
  const { application, connection, pulse, outage, router, store } = signs;
  const ofRequests = await outage.check();
  const ofAnswers = router.whyUnanswered();
  const downIds = connection.downShardIds();
  const shards = connection.isUp() ? ` for shard ${downIds.join(', ')}` : '';
  return [
    downIds.length > 0 && `The bot is not connected to Discord's gateway${shards}.`,
    downIds.length === 0 && pulse.isInDoubt() && "Discord's gateway has not answered a heartbeat.",
    ofRequests && `Requests fail: ${ofRequests}.`,
    !ofRequests && ofAnswers && `Answers to commands and presses fail: ${ofAnswers}.`,
    store.isFailing() && 'The database cannot be written: the disk is full, or another program has locked it.',
    application.interactions_endpoint_url && `${ENDPOINT_WARNING} Then restart the bot.`,
  ].filter((trouble) => typeof trouble === 'string' && trouble !== '') as string[];
}
