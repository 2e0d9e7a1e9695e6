import { mentions, type Suggestion } from "../../../commands/command.ts";
import type { Settings } from "../../config/settings.ts";
import type { Site } from "../../controllers/services.ts";
import { envOf, isPrivate } from "../../domain/env.ts";
import { SMI_COMMAND } from "../../domain/nvidia-smi.ts";
import type { Run, RunSpec } from "../../domain/run.ts";
import { imageBytes } from "../../integrations/registry.ts";
import { atMost, code, duration, joined, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { asUnixText, SOURCE_LIMITS, sourceOf } from "../../runs/source.ts";
import { parseRunSpec, type RunOptions } from "../../runs/spec.ts";
import { FILE_RETENTION } from "../../store/runs.ts";
import { unlessStoreAway } from "../../store/valkey.ts";
import { zip } from "../../system/zip.ts";
import { unique } from "../../util/collections.ts";
import { MINUTE, SECOND } from "../../util/duration.ts";
import type { Attachment } from "../../util/files.ts";
import type { Card } from "../../views/card.ts";
import { acceptedCard } from "../../views/replies.ts";
import { readUploads } from "../uploads.ts";
import { submit } from "./submit.ts";

/** Most of it is for pulling the image. */
const TEST_TIME = 15 * MINUTE;

type Asked = Partial<RunOptions> & { readonly file?: Attachment };

/** Turns what a group's member asks for into a run. */
export class Launcher {
  private readonly site: Site;
  private readonly settings: Settings;
  private readonly canPost: boolean;

  constructor(site: Site, settings: Settings, canPost: boolean) {
    this.site = site;
    this.settings = settings;
    this.canPost = canPost;
  }

  async run({ profile, ...asked }: Asked & { readonly profile?: boolean }): Promise<Card> {
    if (profile && !asked.file && !asked.command?.trim())
      throw new UserError(say("invalid.profile"), say("run.nothingQueued"));
    return this.launch(asked, { profile: profile || undefined });
  }

  test(image: string | undefined): Promise<Card> {
    const time = Math.min(TEST_TIME, this.site.group.rules.defaultTime);
    return this.launch({ image, command: SMI_COMMAND, time: `${Math.ceil(time / SECOND)}s` }, { purpose: "test" });
  }

  dev(asked: Asked): Promise<Card> {
    return this.launch(asked, { purpose: "dev", idleSeconds: Math.ceil(this.site.timing.shellIdle / SECOND) });
  }

  async again({ id, author, spec }: Run): Promise<Card> {
    const theirs = author === this.site.user ? [] : envOf(spec).filter(isPrivate);
    if (theirs.length > 0)
      throw new UserError(
        say("run.othersEnv", {
          id,
          names: atMost(
            8,
            theirs.map(({ name }) => code(name)),
          ),
        }),
        say("run.nothingQueued"),
      );
    const { source } = spec;
    const archive = source && (await this.site.store.runs.sources.get(source.digest));
    if (source && !archive)
      throw new UserError(say("source.expired", { name: source.name, kept: duration(FILE_RETENTION) }));
    return this.submit(spec, archive, id);
  }

  /** The presets, then what the group has run, newest first. */
  async suggestImages(typed: string): Promise<Suggestion[]> {
    const { store, group } = this.site;
    const presets = Object.entries(this.settings.presets);
    const used = ((await store.runs.recent(group.name, 100).catch(unlessStoreAway)) ?? [])
      .filter(({ attempt, channel }) => channel === group.channel && attempt.ending?.outcome !== "could-not-start")
      .map(({ spec }) => spec.image);
    return [
      ...presets
        .filter((preset) => mentions(typed, ...preset))
        .map(([name, image]) => ({ value: name, label: joined(" · ", name, image) })),
      ...unique(used)
        .filter((image) => mentions(typed, image) && !presets.some(([, preset]) => preset === image))
        .map((image) => ({ value: image, label: image })),
    ];
  }

  private async launch({ file, image = "cuda", ...options }: Asked, kind: Partial<RunSpec>): Promise<Card> {
    // The file comes first, so that a kubeconfig gets its warning whatever else is wrong.
    const files = file && (await readUploads(file, SOURCE_LIMITS)).map(asUnixText);
    const preset = Object.entries(this.settings.presets).find(([name]) => name === image.trim().toLowerCase())?.[1];
    const spec = {
      ...parseRunSpec({ ...options, image: preset ?? image }, this.site.group.rules.defaultTime),
      ...kind,
    };
    if (!files) return this.submit(spec);
    return this.submit({ ...spec, source: sourceOf(file.name.normalize(), files, spec) }, await zip(files));
  }

  private async submit(spec: RunSpec, archive?: Buffer, repeatOf?: string): Promise<Card> {
    const { group, cluster, store, request, user } = this.site;
    const bytes =
      group.rules.largestImage < Infinity ? await imageBytes(spec.image, this.settings.registries) : undefined;
    const run = await submit(
      { request, author: user, spec, archive, repeatOf },
      group,
      cluster.snapshot(),
      store,
      bytes,
    );
    return acceptedCard(run, { reachable: cluster.health?.state !== "unreachable", canPost: this.canPost });
  }
}
