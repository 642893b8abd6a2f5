// The least that it takes to serve discord-gamecord's Flood, with every setting at its default.
const { Client, Events, GatewayIntentBits } = require('discord.js');
const { Flood } = require('discord-gamecord');

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });

client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isChatInputCommand()) new Flood({ message: interaction, isSlashGame: true }).startGame();
});
client.once(Events.ClientReady, async () => {
  await client.application.commands.set([{ name: 'flood', description: 'Play Flood' }]);
  console.log('The peer is ready');
});
client.login(process.env.DISCORD_TOKEN);
