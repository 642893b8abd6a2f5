import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { games } from '../../src/games/list.ts';
import { beginDuel } from '../support/duels.ts';
import { referenceFile } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { guessByForm } from '../support/hunts.ts';
import { controlsOf } from '../support/messages.ts';

const CALLBACK_SCHEMAS = {
  4: 'CreateMessageInteractionCallbackRequest',
  5: 'CreateMessageInteractionCallbackRequest',
  6: 'UpdateMessageInteractionCallbackRequest',
  7: 'UpdateMessageInteractionCallbackRequest',
  9: 'ModalInteractionCallbackRequest',
};
const ROUTE_SCHEMAS = {
  putCommands: 'ApplicationCommandUpdateRequest',
  channelSend: 'MessageCreateRequest',
  channelEdit: 'MessageEditRequestPartial',
  followUp: 'IncomingWebhookRequestPartial',
  createEvent: 'ExternalScheduledEventCreateRequest',
  tokenEdit: 'IncomingWebhookUpdateRequestPartial',
};

/** Opens every page, starts every game, presses what they offer, and lets timers write by every route. */
async function tour(hall) {
  const { discord, mod } = hall;
  async function pressAll(message) {
    for (const { type, custom_id, disabled, label } of controlsOf(message)) {
      if (type === 2 && !disabled && label !== 'Leave' && discord.message(message))
        await hall.press(mod, message, custom_id, { stale: true });
    }
  }
  const { message: hunt } = await hall.run(mod, 'gold start');
  await pressAll((await guessByForm(hall, mod, hunt, hall.state('gold').gold)).message);
  await pressAll((await hall.run(mod, 'help')).message);
  for (const _phase of ['lobby', 'play']) {
    for (const board of discord.messages(hall.channel)) await pressAll(board);
  }
  await hall.pass(4000, 1000);
  for (const message of discord.messages(hall.channel)) discord.deleteMessage(message);
  await hall.pass(8000, 1000);
  await hall.pass(20 * 60_000);
  for (const board of discord.messages(hall.channel).filter((message) => message.components.length > 0)) {
    await hall.press(hall.ann, board, controlsOf(board)[0].custom_id);
  }
  // A map's lobby follows a private note, and so is a follow-up.
  const file = { filename: 'own.txt', bytes: Buffer.from('win 1\n.G..E') };
  await hall.run(mod, 'dungeon start', { file }, discord.addChannel(hall.guild));
  await hall.run(mod, 'night schedule', { day: 'tomorrow', time: '8pm' });
  await beginDuel(hall, mod, hall.ann);
  await hall.pass(4000, 1000);
  for (const name of ['duel', 'leaderboard', 'profile', 'privacy', 'settings'])
    await pressAll((await hall.run(mod, name)).message);
  await hall.press(mod, discord.messages(hall.channel, mod).at(-1), 'Yes');
}

test("every request that the bot sends fits Discord's OpenAPI description", async (context) => {
  const { components } = JSON.parse(readFileSync(referenceFile(context, 'discord/openapi.json'), 'utf8'));
  // The description lacks media channels, which Discord's documentation and discord.js have.
  components.schemas.ChannelTypes.oneOf.push({ const: 16 });
  const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema({ components }, 'discord');
  const hall = await openHall();
  await tour(hall);
  expect(new Set(hall.rows('SELECT game FROM sessions').map(({ game }) => game)).size).toBe(games.length);

  const used = new Set();
  for (const { route, body } of hall.discord.requests.filter(({ method }) => /POST|PUT|PATCH/.test(method))) {
    const name = route === 'callback' ? CALLBACK_SCHEMAS[body.type] : ROUTE_SCHEMAS[route];
    const validate = ajv.getSchema(`discord#/components/schemas/${name}`);
    used.add(name);
    // The description wants a number for these permissions, where Discord's documentation says a string.
    const bodies = Array.isArray(body)
      ? body.map((command) => ({
          ...command,
          default_member_permissions: Number(command.default_member_permissions ?? 0),
        }))
      : [body];
    for (const each of bodies) expect(validate(each) || `${name} refuses ${JSON.stringify(each)}`).toBe(true);
  }
  expect(used).toEqual(new Set([...Object.values(CALLBACK_SCHEMAS), ...Object.values(ROUTE_SCHEMAS)]));
});
