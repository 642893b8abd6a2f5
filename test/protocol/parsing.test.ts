import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressKey } from '../../src/protocol/limits.ts';
import { protocolName, QUERY_REPLIES } from '../../src/protocol/replies.ts';
import { LineSplitter, parseCommand } from '../../src/protocol/wire.ts';

const SEEDED = { seed: 40_004, numRuns: 500 };

function split(chunks, maxBytes) {
  const splitter = new LineSplitter(maxBytes);
  const lines = [];
  for (const chunk of chunks) {
    lines.push(...splitter.take(Buffer.from(chunk)));
    if (lines.includes(null)) return lines;
  }
  return [...lines, ...splitter.finish()];
}

test.each([
  ['LOOK', { verb: 'LOOK' }],
  ['  pickup\t', { verb: 'PICKUP' }],
  ['\ufeffHELLO', { verb: 'HELLO' }],
  ['MOVE N', { verb: 'MOVE', to: 'N' }],
  ['move   West ', { verb: 'MOVE', to: 'W' }],
  ['name  Deep Gold ', { verb: 'NAME', name: 'Deep Gold' }],
  ['join ab12', { verb: 'JOIN', code: 'AB12' }],
  ...['', 'MOVE', 'MOVE NE', 'MOVE N N', 'GO N', 'LOOK N', 'JOIN', 'constructor'].map((line) => [
    line,
    { verb: 'UNKNOWN' },
  ]),
])('%j is read as %j', (line, command) => {
  expect(parseCommand(line)).toEqual(command);
});

test('a line may be as long as the limit, with either ending or none, and no longer', () => {
  expect(split(['1234\n1234\r', '\n1234'], 4)).toEqual(['1234', '1234', '1234']);
  expect(split(['ok\n123', '45'], 4)).toEqual(['ok', null]);
});

test.each(['\n', '\r\n', '\r', '\r\0', '\r\r\n', '\n\r'])('%j ends a line, once', (ending) => {
  expect(split([...`A${ending}B${ending}`], 4)).toEqual(['A', 'B']);
});

test('an empty line is still a line', () => {
  expect(split(['A\r\n\r\nB\n\n'], 4)).toEqual(['A', '', 'B', '']);
});

test('any bytes give the same bounded lines however they are cut, and each line is some command', () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\r\n\n MOVEN')));
  fc.assert(
    fc.property(fc.array(fc.array(byte), { size: 'medium' }), (chunks) => {
      const lines = split(chunks, 24);
      expect(lines).toEqual(split([chunks.flat()], 24));
      for (const line of lines.filter((each) => each !== null)) {
        expect(line).toMatch(/^[^\n]{0,24}$/);
        expect(parseCommand(line).verb).toMatch(
          /^(HELLO|WIN|LOOK|MOVE|PICKUP|ID|MAP|POS|MONSTER|NAME|QUIT|JOIN|UNKNOWN)$/,
        );
      }
    }),
    SEEDED,
  );
});

test("no name puts a control code, a line break or another reply's words on the wire", () => {
  const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\n', '\x1b[2J', '\x9b', '\u202e', 'GOLD: '));
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const name = protocolName({ kind: 'person', player: { id: '1', name: pieces.join('') } });
      expect(name).toMatch(/^[^\p{Cc}\p{Zl}\p{Bidi_Control}:]+$/u);
    }),
    SEEDED,
  );
});

test('a seat number of five digits cannot pass for a row of the view', () => {
  expect([9999, 10_000].map((seat) => QUERY_REPLIES.ID({}, { seat }))).toEqual(['9999\n', '010000\n']);
});

test.each([
  ['192.0.2.7', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2'],
  ['2001:db8::9', '2001:db8:0:0'],
  ['2001::5:6:7:8:9', '2001:0:0:5'],
  ['2001:0DB8:1:2::192.0.2.7', '2001:db8:1:2'],
  ['fe80::1%eth0', 'fe80:0:0:0'],
  ['fe80::2%eth0.100', 'fe80:0:0:0'],
  ['', ''],
])('limits count %s as %s', (address, key) => {
  expect(addressKey(address)).toBe(key);
});
