// Takes each interaction to its command or game, and sees that it is answered whatever goes wrong.

import { type APIInteraction, ApplicationCommandType, InteractionType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Answer, Command, Hall } from '../../commands/command.ts';
import { refusalIfBarred, unknownControl } from '../../commands/pages.ts';
import type { Request } from '../../commands/request.ts';
import { isStorageError } from '../../db/open.ts';
import { type Catalogue, wordsFor } from '../../language/catalogues.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Metrics } from '../../runtime/metrics.ts';
import { messageOf } from '../../runtime/plain-error.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import { fieldsOf } from '../messages/controls.ts';
import { readCustomId } from '../messages/custom-id.ts';
import { textPayload } from '../messages/payload.ts';
import type { Api } from '../rest/api.ts';
import { failureOf, RequestError } from '../rest/errors.ts';
import type { AnswerWatch } from './answer-watch.ts';
import type { Answers } from './answers.ts';
import { answerGamePress } from './presses.ts';
import { createLateness, Reply } from './reply.ts';
import { localeOf, readCommand, readRequest, storeNameAndLanguage } from './request.ts';

export interface RouterParts {
  hall: Hall;
  commands: readonly Command[];
  api: Api;
  answers: Answers;
  answerWatch: AnswerWatch;
  metrics: Metrics;
  log: Logger;
}

export interface Router {
  receive(interaction: APIInteraction): void;
  drain(): Promise<unknown>;
}

function apologyFor(error: unknown, t: Catalogue): string {
  if (isStorageError(error)) return t.common.sorry.storage();
  const failure = failureOf(error);
  if (failure === 'tryLater') return t.common.sorry.discord();
  return failure === 'noPermission' || failure === 'noAccess' ? t.common.sorry.shutOut() : t.common.sorry.bug();
}

function refusalOf(
  hall: Hall,
  { requires, definition, isOpenToBarred }: Command,
  request: Request,
): Answer | undefined {
  if (requires !== 'manageServer' || request.isModerator)
    return isOpenToBarred ? undefined : refusalIfBarred(hall, request);
  return { say: wordsFor(request).common.moderatorsOnly({ command: definition.name }) };
}

export function createRouter({ hall, commands, api, answers, answerWatch, metrics, log }: RouterParts): Router {
  // A resumed gateway may replay events. Moves are also deduplicated on disk; this spares everything a second answer.
  const seenIds = new LRUCache<string, true>({ max: 20_000 });
  const latenessOf = createLateness(hall.now);
  const underWay = new UnderWay();
  const commandNamed = (name: string): Command | undefined =>
    commands.find(({ definition }) => definition.name === name);

  async function route(interaction: APIInteraction, reply: Reply): Promise<void> {
    const request = readRequest(interaction, hall.store.servers.isRemoved);
    storeNameAndLanguage(hall, request, interaction.guild_locale ?? request.language, log);
    switch (interaction.type) {
      case InteractionType.ApplicationCommand: {
        const { data } = interaction;
        const command = commandNamed(data.name);
        if (!command || data.type !== ApplicationCommandType.ChatInput) {
          return answers.deliver(reply, request, { say: wordsFor(request).common.unknownCommand() });
        }
        return answers.decide(
          reply,
          request,
          () => refusalOf(hall, command, request) ?? command.run(readCommand(request, data), hall),
        );
      }
      case InteractionType.MessageComponent:
      case InteractionType.ModalSubmit: {
        const { data } = interaction;
        const press = readCustomId(data.custom_id);
        const values = 'values' in data ? data.values : [];
        if (press?.kind === 'dismiss') return request.message?.isPrivate ? reply.dismiss() : reply.acknowledge();
        // Every other kind is a game press, such as a move, a panel or a rematch.
        if (press && press.kind !== 'command') {
          const barred = refusalIfBarred(hall, request);
          if (barred) return answers.deliver(reply, request, barred);
          const fields = 'components' in data ? fieldsOf(data) : undefined;
          return answerGamePress(hall, answers, { press, request, reply, chosen: values[0], fields });
        }
        const command = press && commandNamed(press.command);
        const onPress = command?.press?.bind(command);
        if (!press || !command || !onPress) return answers.deliver(reply, request, unknownControl(request));
        return answers.decide(
          reply,
          request,
          () => refusalOf(hall, command, request) ?? onPress(request, [...press.args, ...values], hall),
        );
      }
      default:
        return;
    }
  }

  async function answer(interaction: APIInteraction): Promise<void> {
    const t = wordsFor({ language: localeOf(interaction) });
    const reply = new Reply(api, interaction.id, interaction.token, t, latenessOf(interaction.id));
    const stopTimer = metrics.answerSeconds.startTimer();
    try {
      await route(interaction, reply);
      metrics.interactions.inc({ outcome: 'answered' });
      answerWatch.noteAnswered();
    } catch (error) {
      metrics.interactions.inc({ outcome: failureOf(error) === 'tooLate' ? 'late' : 'failed' });
      const isOurs = !(error instanceof RequestError) || failureOf(error) === 'bug';
      log[isOurs ? 'error' : 'warn']({ interactionId: interaction.id, error }, 'An interaction failed');
      const isOwed = reply.stage !== 'answered' || isOurs;
      if (isOwed) {
        await reply
          .privately(textPayload(apologyFor(error, t)))
          .catch((second: unknown) => log.debug({ error: second }, 'The apology failed too'));
      }
      if (reply.stage === 'lost' || reply.stage === 'unanswered') answerWatch.noteUnanswered(messageOf(error));
    } finally {
      stopTimer();
      answerWatch.noteEnded(reply.earlierAnswer === 'foreign');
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
