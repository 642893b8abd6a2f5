import { doesNotMatch, fail, ok } from 'node:assert/strict';
import emojiRegex from 'emoji-regex';
import { modalOf } from '../../src/discord/messages/controls.ts';
import { viewPayload } from '../../src/discord/messages/payload.ts';
import { english } from '../../src/language/catalogues.ts';
import { messageBody } from '../../src/playground/stand-in/message-rules.ts';
import { modalForm } from '../../src/playground/stand-in/modal-rules.ts';
import { viewsOf } from './random-play.ts';

const EMOJI = emojiRegex();

/** Holds the board, every panel and the form to Discord's limits, in each rendering. */
export function expectToFit(game, table, viewer, t = english) {
  for (const [panel, view] of viewsOf(game, table, viewer, t.language)) {
    for (const rendering of [{ png: Buffer.alloc(1) }, 'text', 'bare']) {
      const { body } = viewPayload(view, { sessionId: 999_999_999_999, gameId: game.id, panel }, rendering, t);
      const json = JSON.stringify(body);
      const { error } = messageBody.safeParse(body);
      if (error) fail(`${game.id} ${panel ?? 'board'}: ${error.message}`);
      const emojiCount = json.match(EMOJI)?.length ?? 0;
      ok(emojiCount < 150, `${game.id} ${panel ?? 'board'} has ${emojiCount} emoji`);
      doesNotMatch(json, /undefined|NaN|\[object/);
    }
  }
  const form = game.form?.(table.state, viewer, t);
  if (form?.fields) modalForm.parse(modalOf(form, { sessionId: 1, gameId: game.id }));
}
