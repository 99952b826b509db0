// The yardstick: discord.js with its default options, answering every command with a fixed embed and storing nothing.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const embed = { title: 'Turn Undead', description: 'They flee.', fields: [{ name: 'Result', value: '3 of 6 turned' }] };

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => interaction.reply({ embeds: [embed] }));
client.on(Events.ClientReady, () => console.log('Ready'));
await client.login(process.env.DISCORD_TOKEN);
