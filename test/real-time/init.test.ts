// `goldhall init` as a process, which asks the stand-in about the token.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/playground/stand-in.ts';
import { scratchFolder } from '../support/folders.ts';
import { goldhall } from '../support/process.ts';

const AS_TERMINAL = '--import=data:text/javascript,process.stdin.isTTY=true;process.stdin.setRawMode=()=>{}';

async function newHost() {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const cwd = scratchFolder();
  const run = (args, env = {}) => goldhall(args, { cwd, env: { DISCORD_API_URL: discord.apiUrl, ...env } });
  const piped = (token, ...flags) => {
    const { child, exited } = run(['init', ...flags]);
    child.stdin.end(`${token}\n`);
    return exited;
  };
  return { discord, cwd, file: join(cwd, '.env'), run, piped };
}

test('it asks without showing the token, and leaves a private .env from which the bot starts', async () => {
  const { discord, file, run } = await newHost();
  const asking = run(['init'], { NODE_OPTIONS: AS_TERMINAL });
  await asking.printed(/Paste the token/);
  asking.child.stdin.write(`${discord.token}\r`);
  await asking.printed(new RegExp(`authorize\\?client_id=${discord.applicationId}`));
  expect(asking.output()).not.toContain(discord.token.slice(0, 6));
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await run(['start', '--require-token']).printed(/is ready/);
});

test('it asks again after stray keys, and takes Ctrl-D as a refusal', async () => {
  const { discord, cwd, run } = await newHost();
  const typed = async (keys) => {
    const asking = run(['init'], { NODE_OPTIONS: AS_TERMINAL });
    await asking.printed(/Paste the token/);
    asking.child.stdin.write(keys);
    return asking;
  };
  await (await typed('\x04')).printed(/Nothing was changed/);
  expect(readdirSync(cwd)).toEqual([]);
  const asking = await typed('es\r');
  await asking.printed(/not a bot's token/);
  asking.child.stdin.write(`${discord.token}\r`);
  await asking.printed(/Discord accepts/);
});

test.each([
  ['not.the.token', /^Discord rejected that token.*Nothing was changed\.\n$/],
  ['two words', /is not a bot token/],
  ['', /No token was given/],
])('the token %j is refused, and no file is written', async (token, words) => {
  const { cwd, piped } = await newHost();
  expect(await piped(token)).toEqual({ code: 1, output: expect.stringMatching(words) });
  expect(readdirSync(cwd)).toEqual([]);
});

test('a saved token is replaced only when that is asked for', async () => {
  const { discord, file, piped, run } = await newHost();
  writeFileSync(file, 'DISCORD_TOKEN=old\nLOG_LEVEL=warn\n');
  expect(await piped(discord.token)).toEqual({ code: 1, output: expect.stringContaining('add --replace') });
  const asking = run(['init'], { NODE_OPTIONS: AS_TERMINAL });
  await asking.printed(/Replace it\?/);
  asking.child.stdin.write('\r');
  await asking.printed(/Nothing was changed/);
  expect(readFileSync(file, 'utf8')).toContain('=old');
  expect((await piped(discord.token, '--replace')).code).toBe(0);
  expect(readFileSync(file, 'utf8')).toBe(`DISCORD_TOKEN=${discord.token}\nLOG_LEVEL=warn\n`);
});

test('with the token in .env.txt, `start` and `doctor` both name that file', async () => {
  const { discord, file, run } = await newHost();
  writeFileSync(`${file}.txt`, `DISCORD_TOKEN=${discord.token}`);
  const playground = run(['start'], { PLAYGROUND_PORT: '0' });
  await playground.printed(/Play at/);
  for (const output of [playground.output(), (await run(['doctor']).exited).output]) {
    expect(output).toContain('.env.txt holds a token');
    expect(output).not.toContain(discord.token);
  }
});
