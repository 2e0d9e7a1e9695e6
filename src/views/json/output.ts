import { z } from "zod";
import type { FilesAnswer } from "../../answers/files.ts";
import type { ExecReport, LogReport } from "../../answers/runs.ts";
import { shownPath } from "../../domain/storage.ts";
import { edgesOf, tailOf } from "../../util/log-text.ts";
import { defineJson, instant, instantOf } from "./json.ts";

// The contents of files are in the card's `files`, and are not sent twice.

export const logsJson = defineJson(
  z.object({ name: z.string().optional(), tail: z.string(), isPartial: z.boolean(), remarks: z.array(z.string()) }),
  (report: LogReport | undefined, words) => {
    const { text, partial } = tailOf(edgesOf(report?.log ?? "", 2 ** 17), { lines: 30, characters: 3000 });
    return { name: report?.name, tail: text, isPartial: partial, remarks: report?.remarks.map(words) ?? [] };
  },
);

export const execJson = defineJson(
  z.object({
    name: z.string(),
    copied: z.array(z.string()),
    output: z.string().optional(),
    exitCode: z.number().optional().describe("It is missing if the command had not ended in time."),
    fetched: z.array(z.string()).optional(),
  }),
  ({ name, copied, command, fetched }: ExecReport) => ({
    name,
    copied: [...copied],
    output: command?.output,
    exitCode: command?.exitCode,
    fetched: fetched?.files.map((file) => file.name),
  }),
);

const entry = z.object({
  name: z.string(),
  kind: z.enum(["folder", "file", "link", "other"]),
  bytes: z.number().optional(),
  changedAt: instant,
});

export const filesJson = defineJson(
  z.object({
    path: z.string(),
    entries: z.array(entry).optional(),
    count: z.number().optional().describe("It includes the entries beyond the listing's limit."),
    freeBytes: z.number().optional(),
    bytes: z.number().optional(),
    fetched: z.array(z.string()).optional(),
    leftOut: z.number().optional(),
  }),
  (answer: FilesAnswer) => {
    const path = shownPath(answer.path);
    if ("doomed" in answer) return undefined;
    if ("uploaded" in answer) return { path, bytes: answer.uploaded };
    if ("file" in answer) return { path, bytes: answer.file.data.length };
    if ("folder" in answer)
      return { path, fetched: answer.folder.files.map(({ name }) => name), leftOut: answer.folder.leftOut.count };
    const { entries, count, free } = answer.listing;
    return {
      path,
      entries: entries.map(({ name, kind, size, changedAt }) => ({
        name,
        kind,
        bytes: size,
        changedAt: instantOf(changedAt),
      })),
      count,
      freeBytes: free,
    };
  },
);
