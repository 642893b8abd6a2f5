import { expect, test } from 'vitest';
import { option, stillWorld } from './bare-bot.ts';

async function openList() {
  const { discord } = await stillWorld();
  const url = `${discord.apiUrl}/v10/applications/${discord.applicationId}/commands`;
  const headers = { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' };
  const put = async (...list) => (await fetch(url, { method: 'PUT', headers, body: JSON.stringify(list) })).json();
  return { discord, put, get: async (query = '') => (await fetch(url + query, { headers })).json() };
}

const ping = (more) => ({ name: 'ping', description: 'Ping', ...more });
const choosing = (name_localizations, count = 1) =>
  [...'abcd'].map((name) =>
    option(3, name, {
      choices: Array.from({ length: count }, (_, value) => ({ name: 'One', value: `${value}`, name_localizations })),
    }),
  );

test('translations are listed only when asked for, and without those that equal the default', async () => {
  const { put, get } = await openList();
  await put(
    ping({ description_localizations: { fr: 'Écho', de: 'Ping' }, options: choosing({ fr: 'Un', de: 'One' }) }),
  );
  expect(JSON.stringify(await get())).not.toContain('localizations');
  const [{ description_localizations, options }] = await get('?with_localizations=true');
  expect([description_localizations, options[0].choices[0].name_localizations]).toEqual([{ fr: 'Écho' }, { fr: 'Un' }]);
});

test("a translation obeys its field's limits, and counts towards the 8,000 only if it is the longest", async () => {
  const { put } = await openList();
  for (const wrong of [
    { description_localizations: { fr: 'x'.repeat(101) } },
    { description_localizations: { fr: '' } },
    { description_localizations: { pt: 'Eco' } },
    { name_localizations: { de: 'Ping Pong' } },
    { options: [option(3, 'a', { name_localizations: { de: 'A' } })] },
    { options: choosing({ ja: 'x'.repeat(101) }) },
    { options: choosing({ ja: 'x'.repeat(80) }, 25) },
  ]) {
    expect((await put(ping(wrong))).code, JSON.stringify(wrong).slice(0, 80)).toBe(50035);
  }
  expect(await put(ping({ options: choosing({ ja: 'x'.repeat(70), ru: 'y'.repeat(70) }, 25) }))).toHaveLength(1);
});

test('an overwrite that leaves out the Entry Point command fails whole', async () => {
  const { discord, put, get } = await openList();
  discord.enableActivities();
  const before = await get();
  expect([(await put(ping())).code, await get()]).toEqual([50240, before]);
  expect(await put(ping(), ...before)).toHaveLength(2);
});
