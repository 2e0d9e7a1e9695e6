import { z } from "zod";
import type { ChatNames, ServiceName } from "../domain/chat-server.ts";
import { DNS_LABEL } from "../domain/group.ts";
import { type Storage, storageOf } from "../domain/storage.ts";
import { say, type Text } from "../locales/phrase.ts";
import { languageOf, LANGUAGES } from "../locales/wording.ts";
import { amountOf, parseSize } from "../snapshot/quantity.ts";
import { capped } from "./names.ts";

export const GROUP_NAME = /^(?:\P{C}|\u200d){1,63}$/u;

/** A group as staff ask for it. A field that is left out is created, found by name, or left as it is. */
export const groupSpec = z.object({
  name: z.string(),
  namespace: z.string().optional(),
  channel: z.string().optional(),
  role: z.string().optional(),
  language: z.enum(LANGUAGES).optional(),
  gpus: z.number().optional(),
  /** CPU is in millicores, and the sizes are in bytes. A storage of 0 means no volume. */
  cpu: z.number().optional(),
  memory: z.number().optional(),
  storage: z.number().optional(),
  /** Each member is a user id, a username on Discord, or an e-mail address on Slack. */
  members: z.array(z.string()),
});
export type GroupSpec = z.infer<typeof groupSpec>;

/** A group that was made from chat. Its `id` is its name. */
export const groupRecord = groupSpec.omit({ name: true, gpus: true, cpu: true, memory: true }).extend({
  format: z.literal(1),
  id: z.string(),
  namespace: z.string(),
  channel: z.string(),
  role: z.string().optional(),
  /** The ids of the role and channel, if the bot made them. The bot never deletes what it only adopted. */
  made: z.array(z.string()),
});
export type GroupRecord = z.infer<typeof groupRecord>;

/** Only Discord has roles, and every group that is made there has one. */
export const serviceOf = ({ role }: GroupRecord): ServiceName => (role === undefined ? "slack" : "discord");

/** Returns the volume of a group from chat, which is that of all groups unless staff gave it a size. */
export const storageFor = ({ storage: size }: Pick<GroupSpec, "storage">, shared?: Storage): Storage | undefined =>
  size === undefined ? shared : size > 0 ? storageOf({ size }, shared) : undefined;

export type Field = keyof GroupSpec;
export type TypedGroup = Partial<Record<Field, string>>;

const LANGUAGE_NAMES = {
  en: /^(engl|ingl|англ|영어)/i,
  es: /^(span|espa|castell|исп|스페인)/i,
  ru: /^(rus|рус|러시아)/i,
  ko: /^(kor|core|кор|한국)/i,
};

/** Reads a roster's row or a command's options. Each problem names the value and the fix. */
export function readGroupSpec(typed: TypedGroup, names: ChatNames): { groupSpec: GroupSpec; problems: Text[] } {
  const isSlack = names.service === "slack";
  const problems: Text[] = isSlack && typed.role ? [say("slack.noRoles")] : [];
  function read<T>(
    text: string | undefined,
    parse: (value: string) => T | undefined,
    problem: (value: string) => Text,
  ): T | undefined {
    // Spreadsheets keep a number as text behind an apostrophe, or as a formula.
    const value = capped(text?.trim() ?? "")
      .normalize("NFKC")
      .trim()
      .replace(/^'|^="(.*)"$/, "$1");
    const parsed = value ? parse(value) : undefined;
    if (value && parsed === undefined) problems.push(problem(value.slice(0, 70)));
    return parsed;
  }
  const name = capped(typed.name?.trim() ?? "")
    .normalize()
    // Invisible characters are removed, except the joiner that makes one emoji of two.
    .replaceAll(/(?!\u200d\p{So})\p{Cf}/gu, "")
    .replaceAll(/\s+/g, " ")
    .trim();
  if (!GROUP_NAME.test(name) || !/[\p{L}\p{N}]/u.test(name))
    problems.push(say("roster.badName", { value: name.slice(0, 70) }));
  const [channel, role] = [typed.channel, isSlack ? undefined : typed.role].map((text) =>
    read(
      text,
      (value) => names.idIn(value) ?? (isNumber(value) || value.length > 100 ? undefined : value.replace(/^[#@]/, "")),
      (value) => (isSlack ? say("slack.badChannel", { value }) : badId(value)),
    ),
  );
  const members = (typed.members?.trim().split(/\s*[;\n]\s*|,(?!\d*E\+)\s*|\s+/i) ?? []).flatMap(
    (text) =>
      read(
        text,
        (value) => names.idIn(value) ?? (isNumber(value) ? undefined : names.userNameIn(value)),
        (value) =>
          isSlack
            ? say("slack.badMember", { value })
            : isNumber(value)
              ? badId(value)
              : say("roster.badMember", { value }),
      ) ?? [],
  );
  return {
    problems,
    groupSpec: {
      name,
      channel,
      role,
      members,
      namespace: read(
        typed.namespace,
        (value) => DNS_LABEL.exec(value.toLowerCase())?.[0],
        (value) => say("roster.badNamespace", { value }),
      ),
      language: read(
        typed.language,
        (value) => languageOf(value) ?? LANGUAGES.find((one) => LANGUAGE_NAMES[one].test(value)),
        (value) => say("roster.badLanguage", { value }),
      ),
      gpus: read(typed.gpus, countIn, (value) => say("roster.badGpus", { value })),
      cpu: read(typed.cpu, coresIn, (value) => say("roster.badCpu", { value })),
      memory: read(typed.memory, sizeIn, (value) => say("roster.badMemory", { value })),
      storage: read(
        typed.storage,
        (value) => (/^(none|0)$/i.test(value) ? 0 : sizeIn(value)),
        (value) => say("roster.badStorage", { value }),
      ),
    },
  };
}

/** Parses a count, also as a spreadsheet formats it. `1.000` may mean a thousand, so it is refused. */
function countIn(text: string): number | undefined {
  const count = /^\d+([.,]\d{1,2})?(e\+?\d+)?$/i.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
  return Number.isInteger(count) && count < 1000 ? count : undefined;
}

function coresIn(text: string): number | undefined {
  const cores = /^(\d+([.,]\d{1,2})?|\d+m)$/.test(text) ? amountOf("cpu", text.replace(",", ".")) : 0;
  return cores >= 100 && cores <= 10_000_000 ? cores : undefined;
}

const CYRILLIC_UNITS: Readonly<Record<string, string>> = { М: "M", Г: "G", Т: "T", И: "i", Б: "B" };

/** A bare number is in GiB, unless it is so large that it may be in MiB. */
function sizeIn(text: string): number | undefined {
  const [, number = "", unit = ""] = /^(\d+(?:[.,]\d{1,2})?) ?(\p{L}*)$/u.exec(text) ?? [];
  const amount = Number(number.replace(",", "."));
  const spelt = unit
    .toUpperCase()
    .replaceAll(/./gu, (letter) => (letter === "I" ? "i" : (CYRILLIC_UNITS[letter] ?? letter)));
  const size = parseSize(`${amount}${spelt || (amount < 1024 ? "Gi" : "")}`) ?? 0;
  return size >= 2 ** 26 && size <= 2 ** 50 ? size : undefined;
}

const isNumber = (text: string): boolean => /^[\d.,' ]+(e\+?\d+)?$/i.test(text);

const badId = (value: string): Text => say(/e\+?\d+$/i.test(value) ? "roster.rounded" : "roster.badId", { value });
