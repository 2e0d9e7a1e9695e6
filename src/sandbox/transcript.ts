import { framed, localTime } from "./chat.ts";
import type { Guild, Message } from "./discord/guild.ts";

/**
 * Renders a message as plain text, the way Discord would show it. A mention and the username beside it are given once.
 */
export function transcript(message: Message, guild: Guild): string {
  const nameOf = (id: string): string => [...guild.members, ...guild.channels].find((one) => one.id === id)?.name ?? id;
  const plain = (markdown: string): string =>
    markdown.replaceAll(
      /```\n([^]*?)\n```|`([^`]*)`|\\(.)|\*\*|<(@\d+)> \([\w.\\-]+\)|<([@#]\d+)>|<t:(\d+):([ts])> \(<t:\d+:R>\)/g,
      (_, ...[block, code, escaped, named, bare, seconds, style]: (string | undefined)[]) => {
        if (block !== undefined) return block.replaceAll(/^/gm, "    ");
        if (seconds) return localTime(Number(seconds), style === "s");
        const user = named ?? bare;
        return user ? user.charAt(0) + nameOf(user.slice(1)) : (code ?? escaped ?? "");
      },
    );
  const { answers, onlyFor, content, embeds, components, files } = message;
  const heading = [
    `#${guild.channel(message.channel).name}`,
    answers && `${nameOf(answers.user)}: ${answers.text}`,
    onlyFor && "(private reply)",
  ];
  const body = [
    plain(content),
    ...embeds.flatMap(({ title = "", description = "", fields, footer }) => [
      plain(title),
      plain(description),
      fields.map(({ name, value }) => `${plain(name)}: ${plain(value)}`).join("  ·  "),
      footer?.text,
    ]),
    ...files.map(({ name }) => `📎 ${name}`),
    ...components.map((row) => row.components.map(({ label }) => `[${label}]`).join(" ")),
  ];
  return framed(heading, body);
}
