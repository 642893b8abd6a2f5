// What the page can change about the playground itself: its lag, its crowd, its date and its languages.
import { CATALOGUES, wordsFor } from '../language/catalogues.ts';
import { messageOf } from '../runtime/plain-error.ts';
import { roleIdsByMember } from './cast.ts';
import type { Crowd } from './crowd/crowd.ts';
import { type Locale, NotPossible, type StandIn } from './stand-in.ts';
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

type Flip = Extract<Ask, { kind: 'lag' | 'crowd' | 'skipDay' | 'language' }>;

const discordsLag = { minMs: 300, maxMs: 600 };

export function switchesOf({ discord, cast, crowd, skipDay }: Backstage): Switches {
  const speakers = [cast.guild, ...cast.members];
  return {
    lag: discord.settings.lag !== null,
    crowdIn: crowd?.channelIds() ?? null,
    canSkip: skipDay !== undefined,
    languages: CATALOGUES.map(({ language }) => language),
    languageOf: Object.fromEntries(
      speakers.map(({ id }) => [id, wordsFor({ language: discord.localeOf(id) }).language]),
    ),
    rolesOf: roleIdsByMember(discord, cast),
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
    case 'language': {
      const isSpeaker = [cast.guild, ...cast.members].some(({ id }) => id === ask.ofId);
      if (!isSpeaker) throw new NotPossible('Only the server and those you can play as have a language to set.');
      if (!CATALOGUES.some(({ language }) => language === ask.language)) {
        throw new NotPossible('That language has no catalogue.');
      }
      return discord.setLocale(ask.ofId, ask.language as Locale);
    }
    case 'skipDay':
      if (!skipDay) throw new NotPossible('This clock cannot be moved from the page.');
      return skipDay().catch((error: unknown) => {
        throw new NotPossible(`The day was not skipped, as the date could not be saved: ${messageOf(error)}`);
      });
  }
}
