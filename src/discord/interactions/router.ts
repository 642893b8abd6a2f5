// Takes each interaction to its command or game, and sees that it is answered whatever goes wrong.

import { type APIInteraction, ApplicationCommandType, InteractionType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Answer, Command, Hall } from '../../commands/command.ts';
import { unknownControl } from '../../commands/pages.ts';
import type { Request } from '../../commands/request.ts';
import { isStorageError } from '../../db/open.ts';
import { type Catalogue, wordsFor } from '../../language/catalogues.ts';
import { createBatch } from '../../referee/batch.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Metrics } from '../../runtime/metrics.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import type { Api } from '../connection/api.ts';
import { classify, isFromDiscord } from '../connection/failures.ts';
import { fieldsOf, hasControl } from '../messages/controls.ts';
import { readCustomId } from '../messages/custom-id.ts';
import { textPayload } from '../messages/payload.ts';
import type { AnswerSender } from './answer-sender.ts';
import { answerGamePress } from './presses.ts';
import { Reply } from './reply.ts';
import { localeOf, readCommand, readRequest } from './request.ts';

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

function apologyFor(error: unknown, t: Catalogue): string {
  if (isStorageError(error)) return t.common.sorry.storage();
  const failure = classify(error);
  return failure === 'forbidden' || failure === 'shutOut' ? t.common.sorry.shutOut() : t.common.sorry.bug();
}

function refusalOf({ requires, definition }: Command, request: Request): Answer | undefined {
  if (requires !== 'manageServer' || request.isModerator) return undefined;
  return { say: wordsFor(request).common.moderatorsOnly({ command: definition.name }) };
}

export function createRouter({ hall, commands, api, answers, metrics, log }: RouterParts): Router {
  // A resumed gateway may replay events. Moves are also deduplicated on disk; this spares everything a second answer.
  const seenIds = new LRUCache<string, true>({ max: 20_000 });
  const underWay = new UnderWay();
  const batch = createBatch(hall.referee);
  const commandNamed = (name: string): Command | undefined =>
    commands.find(({ definition }) => definition.name === name);

  function noteServer(scope: string, locale: string | undefined): void {
    const { servers } = hall.store;
    servers.markPresent(scope);
    const t = wordsFor({ language: locale });
    if (t !== wordsFor({ language: servers.language(scope) })) servers.setLanguage(scope, t.language);
  }

  /** Writes only when a player's name has changed. Someone who has only looked is not stored. */
  function noteName({ place, user }: Request): void {
    const { store } = hall;
    if ((store.players.name(place.scope, user.id) ?? user.name) === user.name) return;
    try {
      store.transaction(() => store.players.remember(place.scope, user));
    } catch (error) {
      log.debug({ error }, 'A new name was not stored, and waits for the next press');
    }
  }

  async function route(interaction: APIInteraction, reply: Reply): Promise<void> {
    const request = readRequest(interaction);
    noteServer(request.place.scope, interaction.guild_locale ?? request.language);
    noteName(request);
    switch (interaction.type) {
      case InteractionType.ApplicationCommand: {
        const { data } = interaction;
        const command = commandNamed(data.name);
        if (!command || data.type !== ApplicationCommandType.ChatInput) {
          return answers.deliver(reply, request, { say: wordsFor(request).common.unknownCommand() });
        }
        const answer = refusalOf(command, request) ?? command.run(readCommand(request, data), hall);
        return answers.deliver(reply, request, answer);
      }
      case InteractionType.MessageComponent:
      case InteractionType.ModalSubmit: {
        const { data } = interaction;
        const press = readCustomId(data.custom_id);
        const values = 'values' in data ? data.values : [];
        if (press?.kind === 'dismiss') return request.message?.isPrivate ? reply.dismiss() : reply.acknowledge();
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
        const command = press && commandNamed(press.command);
        if (!press || !command?.press) return answers.deliver(reply, request, unknownControl(request));
        const answer = refusalOf(command, request) ?? command.press(request, [...press.args, ...values], hall);
        return answers.deliver(reply, request, answer);
      }
      default:
        return;
    }
  }

  async function answer(interaction: APIInteraction): Promise<void> {
    const t = wordsFor({ language: localeOf(interaction) });
    const reply = new Reply(api, interaction.id, interaction.token, t);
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
          .privately(textPayload(apologyFor(error, t)))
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
      underWay.add(answer(interaction));
    },
    drain: () => underWay.drain(),
  };
}
