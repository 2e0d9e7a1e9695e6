import { say } from "../../locales/phrase.ts";
import { showBytes } from "../../snapshot/quantity.ts";
import { connect } from "../account.ts";
import { printJson } from "../output.ts";
import type { Action } from "../subcommand.ts";
import { tell } from "../words.ts";
import { download } from "./download.ts";
import { explainLocal } from "./local.ts";
import { copyOf } from "./places.ts";
import { upload } from "./upload.ts";

export const cp: Action = async ({ positionals: [from = "", to = ""], flags }) => {
  const { isUpload, local, remote } = copyOf(from, to);
  const { path, files, bytes, skipped } = await (isUpload ? upload : download)(connect(), local, remote).catch(
    explainLocal,
  );
  if (flags["json"]) printJson({ path, files, bytes, isWhole: skipped.isEmpty });
  else if (files > 0 || skipped.isEmpty) await tell(say("copy.done", { files, size: showBytes(bytes), path }));
  await skipped.tell();
  return skipped.isEmpty ? 0 : 1;
};
