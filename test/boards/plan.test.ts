// The whole policy, with no network: what has happened to a board, the state that leaves it in, and what comes next.
import { SnowflakeUtil } from 'discord.js';
import { expect, test } from 'vitest';
import { Pacing } from '../../src/discord/boards/pacing.ts';
import { plan } from '../../src/discord/boards/plan.ts';
import { fromRow, spareMessage, toRow } from '../../src/discord/boards/state.ts';
import { after, LATE_ARRIVAL_MS } from '../../src/discord/boards/transitions.ts';

const START = Date.parse('2030-01-09T12:00:00Z');
const MINUTE = 60_000;
const idAt = (timestamp) => String(SnowflakeUtil.generate({ timestamp }));
const ID = idAt(START - 1000);
const ALL = { view: true, send: true, embed: true, attach: true };
const ROW = {
  ...{ sessionId: 1, channelId: '1', messageId: ID, token: 'a', tokenAt: START, abilities: ALL },
  ...{ nonce: null, shownVersion: 1, showsTime: false },
};
const boardAfter = (events, row = {}) =>
  events.flat().reduce((board, event) => after(board, event, START), fromRow({ ...ROW, ...row }));

const the = (type) => ({ type });
const [began, ended, doubted] = ['writeBegan', 'writeEnded', 'doubted'].map(the);
const moved = { type: 'saved', version: 2 };
const drew = (version) => [began, { type: 'edited', messageId: ID, shown: { version, hasTime: false } }, ended];
const press = (abilities = {}) => ({ type: 'contacted', version: 2, abilities: { ...ALL, ...abilities } });
const silent = { type: 'acknowledged', messageId: ID, token: 'b', wantsFrame: true };
const unknown = { type: 'replyUnknown', sentAt: START, nonce: 'n' };
const WRITES = {
  token: { do: 'editByToken', token: 'a' },
  channel: { do: 'editByChannel', messageId: ID },
  post: { do: 'post' },
};
const fails = (way, failure, more = {}) => [
  began,
  { type: 'failed', write: WRITES[way], failure, retryAfterMs: 0, ...more },
  ended,
];
const gone = [moved, ...fails('token', 'messageGone')];
const down = fails('token', 'tryLater');
const slowDown = fails('token', 'tryLater', { retryAfterMs: 9000 });
const paused = { status: 'paused' };
const won = { status: 'finished', endedAt: START };
const apart = { game: { duel: { isPlayedApart: true } } };
const unposted = { messageId: null, token: null };

// biome-ignore format: a table
test.each([
  ['a true board is left alone', [], {}, 'shown', 'wait'],
  ['a change goes by the token', [moved], {}, 'behind', 'editByToken'],
  ['an old token gives way to the channel', [moved], { at: 14 * MINUTE }, 'behind', 'editByChannel'],
  ['a board over an hour old is posted anew', [moved], { at: 61 * MINUTE }, 'behind', 'post'],
  ['a pause is not worth a new message', [moved], { at: 61 * MINUTE, game: paused }, 'behind', 'editByChannel'],
  ['a timer waits for a slot', [moved], { slots: [] }, 'behind', 'wait'],
  ['a post waits for the bot route, though there is a token', [moved, { type: 'postSent', nonce: 'n' }], { slots: [true] }, 'behind', 'wait'],
  ['an unanswered post is repeated', [moved, { type: 'postSent', nonce: 'n' }], {}, 'behind', 'post'],
  ['also long after its game ended', [moved, { type: 'postSent', nonce: 'n' }], { game: won, at: 2 * MINUTE }, 'behind', 'post'],
  ['a gold duel is left as it is', [moved], { game: apart }, 'behind', 'keep'],
  ['unless its post is unanswered', [moved, { type: 'postSent', nonce: 'n' }], { game: apart }, 'behind', 'post'],
  ['a timer waits after a frame', [drew(1), moved], { at: 1199 }, 'behind', 'wait'],
  ['a cooldown ends', [drew(1), moved], { at: 1200 }, 'behind', 'editByToken'],
  ['a clock set back ends a cooldown', [drew(1), moved], { at: -5 * MINUTE }, 'behind', 'editByToken'],
  ['no frame starts during a write', [began, moved, silent], {}, 'writing', 'wait'],
  ['no frame starts until the last write ends', [began, began, moved, ended], {}, 'writing', 'wait'],
  ['a silent press waits for no cooldown or slot', [began, moved, silent, drew(1).slice(1)], { slots: [] }, 'awaited', 'editByToken'],
  ['a silent press with no token waits for a slot', [moved, { ...silent, token: null }], { at: 14 * MINUTE, slots: [] }, 'awaited', 'wait'],
  ['a quiet press is paced', [moved, { ...silent, wantsFrame: false }], { slots: [] }, 'behind', 'wait'],
  ['an outdated frame is redrawn', [moved, drew(2), the('outdated')], { at: 2000 }, 'behind', 'editByToken'],
  ['a doubt waits for the late write', [doubted], { at: LATE_ARRIVAL_MS - 1 }, 'doubted', 'wait'],
  ['a doubt falls due', [doubted], { at: LATE_ARRIVAL_MS }, 'doubted', 'recheck'],
  ['a recheck redraws', [moved, drew(2), doubted, the('recheckDue')], { at: 2000 }, 'behind', 'editByToken'],
  ['nothing is posted while a reply may have made a message', [moved], { row: unposted, isReplyOpen: true }, 'behind', 'wait'],
  ['a reply that cannot be looked for is posted over', [moved, unknown], {}, 'behind', 'post'],
  ['but not if the board is newer than the reply', [{ ...unknown, sentAt: START - MINUTE }], {}, 'shown', 'wait'],
  ['each retry waits twice as long', [moved, down, down], { at: 1999 }, 'behind', 'wait'],
  ['a retry waits a minute at most', [moved, ...Array(9).fill(down)], { at: MINUTE }, 'behind', 'editByToken'],
  ['a rate limit is waited out', [moved, slowDown], { at: 8999 }, 'behind', 'wait'],
  ['a dead token is not used again', [moved, fails('token', 'tokenExpired')], {}, 'behind', 'editByChannel'],
  ['a deleted board is posted again', [gone], {}, 'behind', 'post'],
  ['a fresh win is posted again', [gone], { game: won }, 'behind', 'post'],
  ['a stale win is not', [gone], { game: won, at: MINUTE }, 'behind', 'leave'],
  ['a stopped game is not', [gone], { game: { ...won, closeReason: 'stopped' } }, 'behind', 'leave'],
  ['a refused post pauses the game', [gone, fails('post', 'noPermission')], {}, 'behind', 'pause'],
  ['with no token and no channel the game pauses', [press({ view: false })], { at: 14 * MINUTE, slots: [] }, 'behind', 'pause'],
  ['a removed server gets no request', [moved], { isRemoved: true }, 'behind', 'pause'],
  ['a refused edit pauses the game', [moved, fails('channel', 'noAccess')], { slots: [] }, 'cutOff', 'pause'],
  ['a paused game is not paused again', [moved, fails('channel', 'noAccess')], { game: paused }, 'cutOff', 'leave'],
  ['a pause that could not be saved is tried later', [moved, fails('channel', 'noAccess'), the('stalled')], {}, 'cutOff', 'wait'],
  ['a press reopens the way', [moved, fails('channel', 'noAccess'), press()], {}, 'behind', 'editByToken'],
  ['a deleted channel closes the game', [moved, fails('post', 'channelGone')], {}, 'cutOff', 'close'],
  ['a game that nobody saw is closed', [press({ send: false }), the('firstPostRefused')], { row: unposted }, 'behind', 'close'],
  ['a board given up needs nothing', [moved, doubted, the('gaveUp')], { at: MINUTE }, 'shown', 'wait'],
])('%s', (_rule, events, { at = 0, slots = [true, false], game, row, isRemoved = false, isReplyOpen = false }, state, step) => {
  const board = boardAfter(events, row);
  const next = plan(board, START + at, {
    hasSendSlot: (isByToken) => slots.includes(isByToken),
    game: () => ({ status: 'running', endedAt: null, closeReason: null, ...game }),
    isServerRemoved: () => isRemoved,
    hasUnconfirmedReply: () => isReplyOpen,
  });
  expect([board.state.is, next.do]).toEqual([state, step]);
});

test('a board that waits for a slot does not have its game read', () => {
  const around = { hasSendSlot: () => false, game: () => expect.unreachable() };
  expect(plan(boardAfter([moved]), START + 14 * MINUTE, around)).toEqual({ do: 'wait' });
});

test.each([-MINUTE, MINUTE])('of two messages %i ms apart the newer is the board, and the other is spare', (gap) => {
  const message = { id: idAt(START + gap), token: null, tokenAt: 0 };
  const kept = boardAfter([{ type: 'found', message, shown: { version: 1, hasTime: false } }]).message;
  expect([spareMessage(boardAfter([]), message).id, kept.id]).toEqual(gap > 0 ? [ID, message.id] : [message.id, ID]);
});

test('a board is saved as it was read, but as never drawn while it is in doubt', () => {
  expect(toRow(boardAfter([]))).toEqual(ROW);
  expect(toRow(boardAfter([doubted])).shownVersion).toBe(0);
});

test('a channel has a slot every two seconds, and the bot route about forty a second', () => {
  const pacing = new Pacing();
  pacing.takeSendSlot('one', true, START);
  expect([1999, 2000].map((ms) => pacing.hasSendSlot('one', true, START + ms))).toEqual([false, true]);
  let count = 0;
  for (let now = START; now < START + 1000; now += 50) {
    while (pacing.hasSendSlot(`${count}`, false, now)) pacing.takeSendSlot(`${count++}`, false, now);
  }
  expect(count).toBe(43);
});
