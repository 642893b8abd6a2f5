// What the players saw. Nothing here looks at the database.
import type { Message, Outcome, StandIn } from '../../src/playground/stand-in.ts';
import { controlsOf } from '../../test/support/messages.ts';

/** What a move's answer told its player. Silence, or a board that may mean either, is `unsure`. */
export type Told = 'counted' | 'refused' | 'unsure';

export interface Move {
  /** Names the stored number that the move adds one to. */
  counter: string;
  told: Told;
  outcome?: Outcome;
}

export function customIdsOf(message: Pick<Message, 'components'>): string[] {
  return controlsOf(message).map(({ custom_id }: { custom_id: string }) => custom_id);
}

/** The session whose board, or racer's own board, this is. Panels have their name in the second place of an id. */
export function sessionIdOf(message: Pick<Message, 'components'>): number | undefined {
  const match = /^(?:act|open|form|again):(\d+)(?:$|::|:(?:gold|chutes|dungeon|race|night|hunt)$)/.exec(
    customIdsOf(message).find((id) => !id.startsWith('clip:')) ?? '',
  );
  return match ? Number(match[1]) : undefined;
}

export function showsEnd(message: Message): boolean {
  return customIdsOf(message).some((id) => /^(again|cmd:duel:again):/.test(id));
}

export class Witness {
  /** The frames shown and the moves made since the last audit. */
  frames: Message[] = [];
  moves: Move[] = [];
  /** Each session's newest public message, as last seen. */
  readonly boards = new Map<number, Message>();
  readonly deletedByPeople = new Set<string>();
  readonly channelOfToken = new Map<string, string>();
  /** When someone acted in each channel. */
  readonly actedAt = new Map<string, number[]>();
  readonly counts = { sent: 0, answered: 0, frames: 0 };

  constructor(discord: StandIn) {
    discord.onMessage(({ kind, message }) => {
      const sessionId = sessionIdOf(message);
      if (kind === 'delete' || sessionId === undefined) return;
      this.counts.frames += 1;
      this.frames.push(message);
      const isNewest = BigInt(message.id) >= BigInt(this.boards.get(sessionId)?.id ?? 0);
      if (isNewest && !message.privateTo) this.boards.set(sessionId, message);
    });
  }

  /** For a move whose answer says nothing certain. */
  async watchMove(channelId: string, counter: string, action: Promise<Outcome>): Promise<Outcome> {
    const made: Move = { counter, told: 'unsure' };
    this.moves.push(made);
    made.outcome = await this.watch(channelId, action);
    return made.outcome;
  }

  async watch(channelId: string, action: Promise<Outcome>): Promise<Outcome> {
    const times = this.actedAt.get(channelId) ?? [];
    this.actedAt.set(channelId, times);
    times.push(Date.now());
    const outcome = await action;
    times.push(Date.now());
    this.counts.sent += 1;
    this.counts.answered += Number(outcome.answered);
    this.channelOfToken.set(outcome.token, channelId);
    return outcome;
  }
}
