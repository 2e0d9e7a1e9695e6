import { z } from "zod";
import { threadOf } from "./chat-methods.ts";
import { readContent } from "./content.ts";
import { json, type Methods, writable } from "./route.ts";
import { fileJson } from "./wire.ts";
import { newId, SlackError } from "./workspace.ts";

const reserveArgs = z.object({ filename: z.string().min(1), length: z.coerce.number().int().min(1) });
const completeArgs = z.object({
  files: json(z.array(z.object({ id: z.string(), title: z.string().optional() })).min(1)),
  channel_id: z
    .string()
    .regex(/^[CGD][A-Z\d]+$/)
    .optional(),
  initial_comment: z.string().optional(),
  blocks: z.unknown().optional(),
});

export const FILE_METHODS: Methods = {
  "files.getUploadURLExternal": {
    scope: "files:write",
    perMinute: 100,
    answer({ workspace, args, origin }) {
      const id = newId("F");
      workspace.files.set(id, {
        id,
        name: reserveArgs.parse(args).filename,
        user: workspace.bot.id,
        state: "reserved",
      });
      return { file_id: id, upload_url: `${origin}/upload/${id}` };
    },
  },
  "files.completeUploadExternal": {
    scope: "files:write",
    perMinute: 100,
    answer(call) {
      const { workspace, args, origin } = call;
      const { files: given, channel_id, initial_comment: text, blocks } = completeArgs.parse(args);
      const channel = channel_id && writable(workspace.channel(channel_id), workspace);
      // Slack ignores the blocks if there is a comment.
      const said = (text ?? blocks) ? readContent(text ? { text } : { blocks }, workspace) : undefined;
      const uploads = given.map(({ id, title }) => {
        const file = workspace.files.get(id);
        if (!file?.data || file.state !== "reserved") throw new SlackError("file_not_found");
        return { file, title, data: file.data };
      });
      for (const { file, title } of uploads) Object.assign(file, { title, state: "completed" });
      void workspace.processFile().then(() => {
        for (const { file } of uploads) file.state = "processed";
        if (!channel) return;
        workspace.post(channel.id, {
          ...said?.content,
          pinged: said?.pinged ?? [],
          thread: threadOf(call, channel),
          files: uploads.map(({ file: { id, name }, data }) => ({ id, name, data })),
        });
      });
      return { files: uploads.map(({ file }) => fileJson(file, workspace, origin)) };
    },
  },
  "files.info": {
    scope: "files:read",
    perMinute: 100,
    answer({ workspace, args, origin }) {
      const file = workspace.files.get(z.string().parse(args["file"]));
      if (!file || file.state === "reserved") throw new SlackError("file_not_found");
      return { file: fileJson(file, workspace, origin) };
    },
  },
};
