// The manual's examples, run against the real thing.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/protocol/limits.ts';
import { showDuration } from '../../src/protocol/wire.ts';
import { ROOT, scratchFolder } from '../support/folders.ts';
import { goldhall } from '../support/process.ts';
import { openServer } from './support.ts';

const page = readFileSync(join(ROOT, 'docs/dungeon-protocol.md'), 'utf8');
const block = (kind) => page.match(new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 's'))[1];

test('the transcript is what the server says', async () => {
  const [opening, ...rest] = block('transcript')
    .split(/^> /m)
    .slice(1)
    .map((exchange) => {
      const [command, ...lines] = exchange.trimEnd().split('\n');
      return { command, count: lines.length, reply: lines.map((line) => `${line.slice(2)}\n`).join('') };
    });
  // Raiders start at random, so look for dice that put this one where the page has it.
  let client;
  for (let seed = 1; !client && seed < 100; seed++) {
    const candidate = await (await openServer(block('map'), { seed })).dial();
    if ((await candidate.ask(opening.command, opening.count)) === opening.reply) client = candidate;
  }
  expect(rest.length).toBeGreaterThan(10);
  for (const { command, count, reply } of rest) {
    expect(await client.ask(command, count), command).toBe(reply.replaceAll('!!!\n', '!!! \n'));
  }
  expect(await client.read()).toBe('');
});

test('check prints what the page says it does', async () => {
  const file = join(scratchFolder(), 'map.txt');
  writeFileSync(file, block('map'));
  expect(await goldhall(['dungeon', 'check', file]).exited).toEqual({ code: 0, output: block('check') });
});

test.each([
  `| ${LIMITS.lineBytes} bytes |`,
  `reply | ${LIMITS.queuedCommands} |`,
  `| ${LIMITS.connections}, and ${LIMITS.connectionsPerAddress} from`,
  `${LIMITS.commandsPerSecond} a second, after a first ${LIMITS.burstCommands}`,
  `replies | ${showDuration(LIMITS.idleMs)} |`,
  `\`JOIN\` | ${showDuration(LIMITS.joinMs)} |`,
  `| ${LIMITS.wrongCodes} in ${showDuration(LIMITS.wrongCodeWindowMs)};`,
  `lasts ${showDuration(LIMITS.codeLifeMs)}`,
])('the page states the limit in force: %s', (words) => {
  // The formatter pads the cells of a table.
  expect(page.replace(/ +/g, ' ')).toContain(words);
});
