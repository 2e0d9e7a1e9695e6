import { manageFiles } from "../../src/app/files/files.ts";
import { say } from "../../src/locales/phrase.ts";
import { filesCard } from "../../src/views/files.ts";
import { filesJson } from "../../src/views/json/output.ts";
import { defineCommand } from "../command.ts";
import { attachment, flag, text } from "../options.ts";

export const files = defineCommand({
  name: "files",
  description: say("command.files"),
  options: {
    path: text(say("option.filesPath")),
    file: attachment(say("option.filesUpload")),
    replace: flag(say("option.filesReplace")),
    zip: flag(say("option.filesZip")),
    delete: flag(say("option.filesDelete")),
  },
  useCase: manageFiles,
  json: filesJson,
  view: filesCard,
  audit: true,
});
