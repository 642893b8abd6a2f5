// The whole policy, with no network: what has happened to a board, the state that leaves it in, and what comes next.
import { SnowflakeUtil } from 'discord.js';
import { expect, test } from 'vitest';
import { Pacing } from '../../src/discord/boards/pacing.ts';
import { plan } from '../../src/discord/boards/plan.ts';
import { fromRow, spareMessage, toRow } from '../../src/discord/boards/state.ts';
import { after, STRAGGLER_MS } from '../../src/discord/boards/transitions.ts';

const START = Date.parse('2030-01-09T12:00:00Z');
const MINUTE = 60_000;
const idAt = (timestamp) => String(SnowflakeUtil.generate({ timestamp }));
const ID = idAt(START - 1000);
const ALL = { view: true, send: true, embed: true, attach: true };
const ROW = {
  ...{ sessionId: 1, channelId: '1', messageId: ID, token: 'a', tokenAt: START, abilities: ALL },
  ...{ unconfirmed: { replies: [], nonce: null }, shownVersion: 1, showsTime: false },
};
const boardAfter = (events, row = {}) =>
  events.flat().reduce((board, event) => after(board, event, START), fromRow({ ...ROW, ...row }));

const the = (type) => ({ type });
const [began, ended, doubted] = ['writeBegan', 'writeEnded', 'doubted'].map(the);
const moved = { type: 'saved', version: 2 };
const drew = (version) => [began, { type: 'edited', messageId: ID, shown: { version, hasTime: false } }, ended];
const press = (abilities = {}) => ({ type: 'contacted', version: 2, abilities: { ...ALL, ...abilities } });
const silent = { type: 'acknowledged', messageId: ID, token: 'b', wantsFrame: true };
const lost = { type: 'replySent', token: 'r' };
const WRITES = {
  token: { do: 'editByToken', token: 'a' },
  channel: { do: 'editByChannel', messageId: ID },
  post: { do: 'post' },
  search: { do: 'search', token: 'r', tokenAt: START },
};
const fails = (way, failure, more = {}) => [
  began,
  { type: 'failed', write: WRITES[way], failure, retryAfterMs: 0, isAbsent: false, spareNonce: 'n', ...more },
  ended,
];
const gone = [moved, ...fails('token', 'messageGone')];
const down = fails('token', 'passing');
const slowDown = fails('token', 'passing', { retryAfterMs: 9000 });
const paused = { status: 'paused' };
const won = { status: 'finished', endedAt: START };
const unposted = { messageId: null, token: null };

// biome-ignore format: a table
test.each([
  ['a true board is left alone', [], {}, 'shown', 'wait'],
  ['a change goes by the token', [moved], {}, 'behind', 'editByToken'],
  ['an old token gives way to the channel', [moved], { at: 14 * MINUTE }, 'behind', 'editByChannel'],
  ['a board over an hour old is posted anew', [moved], { at: 61 * MINUTE }, 'behind', 'post'],
  ['a pause is not worth a new message', [moved], { at: 61 * MINUTE, game: paused }, 'behind', 'editByChannel'],
  ['a timer waits its turn', [moved], { turns: [] }, 'behind', 'wait'],
  ['a post waits for the bot route, though there is a token', [moved, { type: 'postSent', nonce: 'n' }], { turns: [true] }, 'behind', 'wait'],
  ['an unanswered post is repeated', [moved, { type: 'postSent', nonce: 'n' }], {}, 'behind', 'post'],
  ['a timer rests after a frame', [drew(1), moved], { at: 1199 }, 'behind', 'wait'],
  ['a rest ends', [drew(1), moved], { at: 1200 }, 'behind', 'editByToken'],
  ['a clock set back ends a rest', [drew(1), moved], { at: -5 * MINUTE }, 'behind', 'editByToken'],
  ['no frame starts during a write', [began, moved, silent], {}, 'writing', 'wait'],
  ['no frame starts until the last write ends', [began, began, moved, ended], {}, 'writing', 'wait'],
  ['a silent press waits for no rest or turn', [began, moved, silent, drew(1).slice(1)], { turns: [] }, 'awaited', 'editByToken'],
  ['a silent press with no token waits its turn', [moved, { ...silent, token: null }], { at: 14 * MINUTE, turns: [] }, 'awaited', 'wait'],
  ['a quiet press is paced', [moved, { ...silent, wantsFrame: false }], { turns: [] }, 'behind', 'wait'],
  ['an outdated frame is redrawn', [moved, drew(2), the('outdated')], { at: 2000 }, 'behind', 'editByToken'],
  ['a doubt waits for the straggler', [doubted], { at: STRAGGLER_MS - 1 }, 'doubted', 'wait'],
  ['a doubt falls due', [doubted], { at: STRAGGLER_MS }, 'doubted', 'recheck'],
  ['a recheck redraws', [moved, drew(2), doubted, the('recheckDue')], { at: 2000 }, 'behind', 'editByToken'],
  ['a reply has three seconds to arrive', [lost], { at: 2999 }, 'behind', 'wait'],
  ['a lost reply is looked for', [lost], { at: 3000 }, 'behind', 'search'],
  ['a reply that made no message is forgotten', [lost, fails('search', 'tokenDead', { isAbsent: true })], {}, 'shown', 'wait'],
  ['a reply that cannot be looked for is posted over', [moved, lost, fails('search', 'tokenDead')], {}, 'behind', 'post'],
  ['each retry waits twice as long', [moved, down, down], { at: 1999 }, 'behind', 'wait'],
  ['a retry waits a minute at most', [moved, ...Array(9).fill(down)], { at: MINUTE }, 'behind', 'editByToken'],
  ['a rate limit is waited out', [moved, slowDown], { at: 8999 }, 'behind', 'wait'],
  ['a dead token is not used again', [moved, fails('token', 'tokenDead')], {}, 'behind', 'editByChannel'],
  ['a deleted board is posted again', [gone], {}, 'behind', 'post'],
  ['a fresh win is posted again', [gone], { game: won }, 'behind', 'post'],
  ['a stale win is not', [gone], { game: won, at: MINUTE }, 'behind', 'leave'],
  ['a stopped game is not', [gone], { game: { ...won, closeReason: 'stopped' } }, 'behind', 'leave'],
  ['a refused post pauses the game', [gone, fails('post', 'forbidden')], {}, 'behind', 'pause'],
  ['with no token and no channel the game pauses', [press({ view: false })], { at: 14 * MINUTE, turns: [] }, 'behind', 'pause'],
  ['a removed server gets no request', [moved], { isRemoved: true }, 'behind', 'pause'],
  ['a refused edit pauses the game', [moved, fails('channel', 'shutOut')], { turns: [] }, 'cutOff', 'pause'],
  ['a paused game is not paused again', [moved, fails('channel', 'shutOut')], { game: paused }, 'cutOff', 'leave'],
  ['a pause that could not be saved rests', [moved, fails('channel', 'shutOut'), the('stalled')], {}, 'cutOff', 'wait'],
  ['a press reopens the way', [moved, fails('channel', 'shutOut'), press()], {}, 'behind', 'editByToken'],
  ['a deleted channel closes the game', [moved, fails('post', 'channelGone')], {}, 'cutOff', 'close'],
  ['a game that nobody saw is closed', [press({ send: false }), the('firstPostRefused')], { row: unposted }, 'behind', 'close'],
  ['a board given up is owed nothing', [moved, lost, doubted, the('gaveUp')], { at: MINUTE }, 'shown', 'wait'],
])('%s', (_rule, events, { at = 0, turns = [true, false], game, row, isRemoved = false }, state, step) => {
  const board = boardAfter(events, row);
  const next = plan(board, START + at, {
    hasTurn: (isByToken) => turns.includes(isByToken),
    game: () => ({ status: 'running', endedAt: null, closeReason: null, ...game }),
    isServerRemoved: () => isRemoved,
  });
  expect([board.state.is, next.do]).toEqual([state, step]);
});

test('a board that waits its turn does not have its game read', () => {
  const around = { hasTurn: () => false, game: () => expect.unreachable() };
  expect(plan(boardAfter([moved]), START + 14 * MINUTE, around)).toEqual({ do: 'wait' });
});

test.each([-MINUTE, MINUTE])('of two messages %i ms apart the newer is the board, and the other is spare', (gap) => {
  const message = { id: idAt(START + gap), token: null, tokenAt: 0 };
  const kept = boardAfter([{ type: 'found', message, shown: { version: 1, hasTime: false } }]).message;
  expect([spareMessage(boardAfter([]), message).id, kept.id]).toEqual(gap > 0 ? [ID, message.id] : [message.id, ID]);
});

test('a board is saved as it was read, but as never drawn while it is in doubt', () => {
  expect(toRow(boardAfter([]))).toEqual(ROW);
  expect([doubted, lost].map((event) => toRow(boardAfter([event])).shownVersion)).toEqual([0, 0]);
});

test('a channel has a turn every two seconds, and the bot route about forty a second', () => {
  const pacing = new Pacing();
  pacing.takeTurn('one', true, START);
  expect([1999, 2000].map((ms) => pacing.hasTurn('one', true, START + ms))).toEqual([false, true]);
  let count = 0;
  for (let now = START; now < START + 1000; now += 50) {
    while (pacing.hasTurn(`${count}`, false, now)) pacing.takeTurn(`${count++}`, false, now);
  }
  expect(count).toBe(43);
});
