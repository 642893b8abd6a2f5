import emojiRegex from 'emoji-regex';
import { expect } from 'vitest';
import { modalOf } from '../../src/discord/messages/controls.ts';
import { viewPayload } from '../../src/discord/messages/payload.ts';
import { english } from '../../src/language/catalogues.ts';
import { messageBody } from '../../src/playground/stand-in/message-rules.ts';
import { modalForm } from '../../src/playground/stand-in/modal-rules.ts';
import { viewsOf } from './random-play.ts';

/** Holds the board, every panel and the form to Discord's limits, in each rendering. */
export function expectToFit(game, table, viewer, t = english) {
  for (const [panel, view] of viewsOf(game, table, viewer, t.language)) {
    for (const rendering of [{ png: Buffer.alloc(1) }, 'text', 'bare']) {
      const { body } = viewPayload(view, { sessionId: 999_999_999_999, gameId: game.id, panel }, rendering, t);
      const json = JSON.stringify(body);
      expect(messageBody.safeParse(body).error?.message, `${game.id} ${panel ?? 'board'}`).toBeUndefined();
      expect(json.match(emojiRegex())?.length ?? 0).toBeLessThan(150);
      expect(json).not.toMatch(/undefined|NaN|\[object/);
    }
  }
  const form = game.form?.(table.state, viewer, t);
  if (form?.fields) modalForm.parse(modalOf(form, { sessionId: 1, gameId: game.id }));
}
