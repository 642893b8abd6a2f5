// Takes each interaction to its command or game, and sees that it is answered whatever goes wrong.
import { type APIInteraction, ApplicationCommandType, InteractionType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Command, Hall } from '../../commands/command.ts';
import { UNKNOWN_CONTROL } from '../../commands/pages.ts';
import { isStorageError } from '../../db/open.ts';
import { createBatch } from '../../referee/batch.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Metrics } from '../../runtime/metrics.ts';
import type { Api } from '../connection/api.ts';
import { classify, isFromDiscord } from '../connection/failures.ts';
import { fieldsOf, hasControl } from '../messages/controls.ts';
import { readCustomId } from '../messages/custom-id.ts';
import { textPayload } from '../messages/payload.ts';
import type { AnswerSender } from './answer-sender.ts';
import { answerGamePress } from './presses.ts';
import { Reply } from './reply.ts';
import { readCommand, readRequest } from './request.ts';

export interface RouterParts {
  hall: Hall;
  commands: readonly Command[];
  api: Api;
  answers: AnswerSender;
  metrics: Metrics;
  log: Logger;
}

export interface Router {
  receive(interaction: APIInteraction): void;
  drain(): Promise<unknown>;
}

function apologyFor(error: unknown): string {
  if (isStorageError(error)) {
    return "Sorry, I can't save anything just now, so that didn't count. Your game is safe: try again in a moment.";
  }
  const failure = classify(error);
  if (failure === 'forbidden' || failure === 'shutOut') {
    return "I can't post here. I need View Channel, Send Messages and Embed Links, and a thread must be open.";
  }
  return 'Sorry, something went wrong on my side. Each game has a `show` command that brings its board back.';
}

export function createRouter({ hall, commands, api, answers, metrics, log }: RouterParts): Router {
  // A resumed gateway may replay events. Moves are also deduplicated on disk; this spares everything a second answer.
  const seenIds = new LRUCache<string, true>({ max: 20_000 });
  const underWay = new Set<Promise<void>>();
  const batch = createBatch(hall.referee);
  const commandNamed = (name: string): Command | undefined =>
    commands.find(({ definition }) => definition.name === name);

  async function route(interaction: APIInteraction, reply: Reply): Promise<void> {
    const request = readRequest(interaction);
    hall.store.servers.markPresent(request.place.scope);
    switch (interaction.type) {
      case InteractionType.ApplicationCommand: {
        const { data } = interaction;
        const answer =
          data.type === ApplicationCommandType.ChatInput &&
          commandNamed(data.name)?.run(readCommand(request, data), hall);
        return answers.deliver(reply, request, answer || { say: "I don't know that command. Try `/help`." });
      }
      case InteractionType.MessageComponent:
      case InteractionType.ModalSubmit: {
        const { data } = interaction;
        const press = readCustomId(data.custom_id);
        const values = 'values' in data ? data.values : [];
        if (press && press.kind !== 'command') {
          const fields = 'components' in data ? fieldsOf(data) : undefined;
          const isOnMessage = (): boolean => hasControl(interaction.message, data.custom_id);
          return answerGamePress(hall, answers, batch, {
            press,
            request,
            reply,
            isOnMessage,
            chosen: values[0],
            fields,
          });
        }
        const answer = press && commandNamed(press.command)?.press?.(request, [...press.args, ...values], hall);
        return answers.deliver(reply, request, answer ?? { say: UNKNOWN_CONTROL });
      }
      default:
        return;
    }
  }

  async function answer(interaction: APIInteraction): Promise<void> {
    const reply = new Reply(api, interaction.id, interaction.token);
    const stopTimer = metrics.answerSeconds.startTimer();
    try {
      await route(interaction, reply);
      metrics.interactions.inc({ outcome: 'answered' });
    } catch (error) {
      metrics.interactions.inc({ outcome: classify(error) === 'late' ? 'late' : 'failed' });
      const isOurs = !isFromDiscord(error) || classify(error) === 'bug';
      log[isOurs ? 'error' : 'warn']({ interactionId: interaction.id, error }, 'An interaction failed');
      const isOwed = reply.stage !== 'answered' || isOurs;
      if (isOwed) {
        await reply
          .privately(textPayload(apologyFor(error)))
          .catch((second: unknown) => log.debug({ error: second }, 'The apology failed too'));
      }
    } finally {
      stopTimer();
    }
  }

  return {
    receive(interaction) {
      if (seenIds.has(interaction.id)) return;
      seenIds.set(interaction.id, true);
      const answering = answer(interaction).finally(() => underWay.delete(answering));
      underWay.add(answering);
    },
    drain: () => Promise.all(underWay),
  };
}
