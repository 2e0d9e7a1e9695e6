import { gunzipSync } from "node:zlib";
import { backupLines } from "../../src/store/backup.ts";
import { Valkey } from "../../src/store/valkey.ts";
import { createLogger } from "../../src/system/log.ts";

/** Saves a secret through the form, and returns the text of the reply. */
export async function saveSecret(course, visitor, name, value) {
  const form = await course.press(visitor, await visitor.command("secret"), "Add");
  return course.text(await visitor.submit(form, { name, value }));
}

export async function removeSecret(course, visitor, name) {
  const form = await course.press(visitor, await visitor.command("secret"), "Remove");
  return course.text(await visitor.submit(form, { name }));
}

/** Returns the values of a Job's Secret, as only an administrator can read them. */
export async function secretOf(course, job, namespace = "group-a") {
  const { data } = JSON.parse(await course.plane.admin.text(`/api/v1/namespaces/${namespace}/secrets/${job}-secrets`));
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, Buffer.from(value, "base64").toString()]));
}

/** Returns every text in which a secret must not be, by place. */
export async function everythingShown({ box, bots, list }) {
  const valkey = new Valkey(box.environment.REDIS_URL, createLogger("silent"));
  await valkey.settled();
  const lines = await Array.fromAsync(backupLines(valkey)).finally(() => valkey.client.disconnect());
  const packed = lines.map((line) => JSON.parse(line)).filter(({ type }) => type === "bytes");
  const unpacked = packed.flatMap(({ value: [data] }) =>
    data.startsWith("H4sI") ? gunzipSync(Buffer.from(data, "base64")) : [],
  );
  const { messages } = box.discord.guild;
  return {
    messages: JSON.stringify(messages.map(({ content, embeds, components }) => [content, embeds, components])),
    files: messages.flatMap(({ files }) => files.map(({ data }) => Buffer.from(data))).join("\n"),
    manifests: JSON.stringify(await Promise.all(["Job", "Pod", "ConfigMap", "Event"].map((kind) => list(kind)))),
    backup: [...lines, ...unpacked].join("\n"),
    botLog: bots.map(({ output }) => output).join("\n"),
  };
}

/** Returns the places that hold one of these values. */
export const placesWith = (shown, ...values) =>
  Object.keys(shown).filter((place) => values.some((value) => shown[place].includes(value)));
