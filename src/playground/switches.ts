// What the page can change about the playground itself: its lag, its crowd and its date.
import { messageOf } from '../runtime/plain-error.ts';
import type { Crowd } from './crowd/crowd.ts';
import { NotPossible, type StandIn } from './stand-in.ts';
import type { Ask, Cast, Switches } from './wire.ts';

/** The page leaves out the control of whatever is not given. */
export interface Extras {
  readonly crowd?: Crowd;
  skipDay?(): Promise<void>;
}

export interface Backstage extends Extras {
  readonly discord: StandIn;
  readonly cast: Cast;
}

type Flip = Extract<Ask, { kind: 'lag' | 'crowd' | 'skipDay' }>;

const discordsLag = { minMs: 300, maxMs: 600 };

export function switchesOf({ discord, crowd, skipDay }: Backstage): Switches {
  return {
    lag: discord.settings.lag !== null,
    crowdIn: crowd?.channelIds() ?? null,
    canSkip: skipDay !== undefined,
  };
}

/** `channelId` is where the tab that asks is. */
export async function flip({ discord, cast, crowd, skipDay }: Backstage, channelId: string, ask: Flip): Promise<void> {
  switch (ask.kind) {
    case 'lag':
      discord.settings.lag = ask.on ? discordsLag : null;
      return;
    case 'crowd':
      if (!crowd || !cast.channels.some(({ id, guildId }) => id === channelId && guildId)) {
        throw new NotPossible("The crowd comes only to the server's channels.");
      }
      return ask.on ? crowd.callTo(channelId) : crowd.sendHome(channelId);
    case 'skipDay':
      if (!skipDay) throw new NotPossible('This clock cannot be moved from the page.');
      return skipDay().catch((error: unknown) => {
        throw new NotPossible(`The day was not skipped, as the date could not be saved: ${messageOf(error)}`);
      });
  }
}
