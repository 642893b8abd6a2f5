// The page's own features, against a bot that only shows things and reports what it was sent.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/playground.ts';
import { button, logIn, option, row } from '../playground/bare-bot.ts';
import {
  commandBox,
  enter,
  expectText,
  newestMessage,
  photograph,
  pressButton,
  screens,
  useBrowser,
} from './browser.ts';

const openTab = useBrowser();

const startOptions = [
  option(4, 'cpus', { min_value: 0, max_value: 3 }),
  option(3, 'mode', { choices: ['race', 'team'].map((value) => ({ name: `A ${value}`, value })) }),
  option(3, 'map', { autocomplete: true }),
  option(5, 'fog'),
  option(6, 'rival'),
  option(11, 'file'),
];

/** `answer` gets each interaction, and `heard` lists them. */
async function showroom(answer, screen = screens.desktop) {
  const playground = await startPlayground({ port: 0 });
  onTestFinished(() => playground.close());
  const client = await logIn(playground);
  const start = option(1, 'start', { description: 'Start a demonstration', options: startOptions });
  await client.application.commands.set([{ name: 'demo', description: 'A demonstration', options: [start] }]);
  const heard = [];
  client.on('interactionCreate', (interaction) => {
    heard.push(interaction);
    answer(interaction);
  });
  return { page: await openTab(playground.pageUrl, screen), heard, pageUrl: playground.pageUrl };
}

const showing = (message) => (interaction) =>
  interaction.isCommand() ? interaction.reply(message) : interaction.deferUpdate();

async function picture(background) {
  const attachment = await sharp({ create: { width: 640, height: 200, channels: 3, background } })
    .png()
    .toBuffer();
  return { name: 'board.png', attachment, description: background };
}

test('suggestions build a command with every kind of option', async () => {
  const { page, heard } = await showroom((interaction) =>
    interaction.isAutocomplete()
      ? interaction.respond([`${interaction.options.getFocused()} caves`].map((value) => ({ name: value, value })))
      : interaction.reply('Started'),
  );
  const pick = (name) => page.locator('button').and(page.getByRole('option', { name })).click();
  await page.keyboard.type('/de');
  await photograph(page, 'page-commands');
  await page.keyboard.press('Enter');
  for (const name of ['cpus', '2', 'mode', 'A team', 'fog', 'False', 'rival', 'Finn', 'map']) await pick(name);
  await page.keyboard.type('deep');
  await pick('deep caves');
  await photograph(page, 'page-options');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), pick('file')]);
  await chooser.setFiles({ name: 'my map.txt', mimeType: 'text/plain', buffer: Buffer.from('###') });
  await expect.poll(() => commandBox(page).inputValue()).toContain('my map.txt');
  await page.keyboard.press('Enter');
  await expectText(newestMessage(page)).toContain('Started');
  const { options } = heard.at(-1);
  expect(['cpus', 'mode', 'fog', 'map'].map((name) => options.get(name).value)).toEqual([
    2,
    'team',
    false,
    'deep caves',
  ]);
  expect(options.getUser('rival').displayName).toBe('Finn');
  expect(await (await fetch(options.getAttachment('file').url)).text()).toBe('###');
});

test('a wrong line is explained and kept, and the bot hears nothing', async () => {
  const { page, heard } = await showroom(showing('Started'));
  await enter(page, '/demo start cpus:9');
  await expectText(page.getByRole('alert')).toBe('cpus is a whole number from 0 to 3.');
  expect([await commandBox(page).inputValue(), heard]).toEqual(['/demo start cpus:9', []]);
});

test.each(Object.keys(screens))('markdown is drawn and markup stays text, on a %s', async (screen) => {
  const markup = '<img src=x onerror=alert(1)><b id="injected">';
  const soon = Math.floor(Date.now() / 1000) + 7200;
  const files = [await picture('teal'), { name: 'data.json', attachment: Buffer.from('{}') }];
  const answer = (interaction) =>
    interaction.reply({
      content: `<@${interaction.user.id}> ${markup} [run](javascript:alert(1)) \\*plain\\* <t:${soon}:R>`,
      embeds: [
        {
          title: `🍀 ${markup}`,
          color: 0xf0b232,
          description: `## Heading\n**bold** *slanted* \`code\` ||hidden||\n- one\n- two\n> quoted\n\`\`\`\n${markup}\n\`\`\`\n-# small 1️⃣`,
          fields: ['Wins', 'Tries', 'Streak'].map((name) => ({ name, value: '12', inline: true })),
          image: { url: 'attachment://board.png' },
          thumbnail: { url: 'https://example.invalid/never-loaded.png' },
          footer: { text: markup },
        },
      ],
      components: [
        row(button('a', { label: markup, emoji: { name: '🎲' } }), button('Off', { style: 2, disabled: true })),
      ],
      files,
    });
  const { page } = await showroom(answer, screens[screen]);
  await page.locator('.game').click();
  await expectText(page.locator('.content')).toBe(`@Maeve ${markup} run *plain* in 2 hours`);
  expect((await newestMessage(page).innerText()).split(markup)).toHaveLength(6);
  expect(await page.locator('#injected, img[src="x"], [href^="javascript"]').count()).toBe(0);
  expect(await page.locator('.subtext img').getAttribute('src')).toBe('emoji/31-20e3.svg');
  await photograph(page, `page-markdown-${screen}`);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('data.json').click()]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual(['data.json', '{}']);
});

test('keys press the newest board or the one last clicked, except while typing', async () => {
  const plain = (label) => button(label, { style: 2 });
  const pad = [row(plain('West'), plain('North'), plain('East')), row(button('Pick up'), plain('Look'))];
  const { page, heard } = await showroom(showing({ components: pad }));
  for (const count of [1, 2]) {
    await enter(page, '/demo start');
    await expect.poll(() => page.locator('.message:not(.sending)').count()).toBe(count);
  }
  await pressButton(page, 'East');
  for (const key of ['ArrowUp', 'a', 'Space', '/', 'l', 'Escape', 'l']) await page.keyboard.press(key);
  await expect
    .poll(() => heard.slice(2).map(({ customId }) => customId))
    .toEqual(['East', 'North', 'West', 'Pick up', 'Look']);
  expect(`message-${heard.at(-1).message.id}`).toBe(await newestMessage(page).getAttribute('id'));
  await page.getByRole('button', { name: 'East' }).first().click();
  await page.locator('select').first().press('l');
  await page.locator('select').first().blur();
  await page.keyboard.press('w');
  await expect.poll(() => heard.length).toBe(9);
  expect([heard[8].customId, heard[8].message.id]).toEqual(['North', heard[7].message.id]);
});

test('selects send one choice at once, and several when they close', async () => {
  const options = [{ label: 'Fox', value: 'fox', emoji: { name: '🦊' }, description: 'Quick and brown' }];
  const channels = { type: 8, custom_id: 'where', placeholder: 'Channels', channel_types: [0], max_values: 3 };
  const components = [row({ type: 3, custom_id: 'token', placeholder: 'Token', options }), row(channels)];
  const { page, heard } = await showroom(showing({ components }));
  await enter(page, '/demo start');
  await pressButton(page, 'Token');
  await page.getByRole('option', { name: 'Fox' }).click();
  await pressButton(page, 'Channels');
  for (const name of ['games', 'lounge']) await page.getByRole('option', { name }).click();
  await photograph(page, 'page-select');
  await page.getByRole('heading', { level: 1 }).click();
  await expect.poll(() => heard.length).toBe(3);
  expect([heard[1].values, heard[2].channels.map(({ name }) => name)]).toEqual([['fox'], ['games', 'lounge']]);
});

test('a picture stays until the next one has loaded', async () => {
  const frames = [await picture('teal'), await picture('gold')];
  const { page } = await showroom((interaction) => {
    const frame = frames.shift();
    const message = {
      embeds: [{ title: frame.description, image: { url: 'attachment://board.png' } }],
      files: [frame],
      components: [row(button('Next'))],
    };
    return interaction.isCommand() ? interaction.reply(message) : interaction.update(message);
  });
  await enter(page, '/demo start');
  const image = page.locator('.picture');
  await expect.poll(() => image.evaluate(({ naturalWidth }) => naturalWidth)).toBe(640);
  const before = await image.boundingBox();
  const held = [];
  await page.route('**/files/*', (route) => held.push(route));
  await pressButton(page, 'Next');
  await expectText(page.locator('.embed h3')).toBe('gold');
  await expect.poll(() => held.length).toBe(1);
  expect(await image.getAttribute('alt')).toBe('teal');
  await held[0].continue();
  await expect.poll(() => image.getAttribute('alt')).toBe('gold');
  expect(await image.boundingBox()).toEqual(before);
});

test('a press that gets no answer says so', async () => {
  const { page } = await showroom(
    (interaction) => interaction.isCommand() && interaction.reply({ components: [row(button('Go'))] }),
  );
  await enter(page, '/demo start');
  await pressButton(page, 'Go');
  await expectText(page.getByRole('alert')).toBe('This interaction failed');
});

test('a message link jumps to its channel, and the lag switch is shared by every tab', async () => {
  let link = 'First';
  const { page, pageUrl } = await showroom(async (interaction) => {
    link = (await interaction.reply({ content: link, withResponse: true })).resource.message.url;
  });
  await enter(page, '/demo start');
  await expect.poll(() => link).toContain('discord.com');
  const other = await openTab(`${pageUrl}#lounge/finn`);
  await page.getByRole('switch', { name: 'Lag' }).click();
  await other.getByRole('switch', { name: 'Lag', checked: true }).waitFor();
  await enter(other, '/demo start');
  await page.locator('.unread', { hasText: 'lounge' }).waitFor();
  await other.getByRole('link', { name: '#games' }).click();
  await expectText(other.locator('.content')).toBe('First');
  await expect.poll(() => other.url()).toBe(`${pageUrl}#games/finn`);
});

test("a member's DM with the bot and their DM with a friend each have an address", async () => {
  const { page } = await showroom(showing({ content: 'Hello' }));
  const addresses = await page.locator('nav a[href^="#"]').evaluateAll((links) => links.map(({ hash }) => hash));
  expect(addresses).toEqual(expect.arrayContaining(['#dm/maeve', '#friends/maeve']));
});
