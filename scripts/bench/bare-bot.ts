// The baseline for acknowledgements: discord.js, and nothing else.
import { Client, Events } from "discord.js";

const client = new Client({ intents: ["Guilds"], rest: { api: process.env.DISCORD_API_URL } });
client.on(
  Events.InteractionCreate,
  (interaction) => void interaction.deferReply().then(() => interaction.editReply("ok")),
);
client.on(Events.ClientReady, () => console.log(JSON.stringify({ pid: process.pid, msg: "ready" })));
await client.login(process.env.DISCORD_TOKEN);
