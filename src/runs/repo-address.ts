import { type Repo, showRepo } from "../domain/repo.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";

const MAX_LENGTH = 500;

const SSH = /^(?:ssh:\/\/git@([\w.-]+)(?::\d+)?\/|git@([\w.-]+):\/?)/i;
/** Without a scheme, only a dot or a port tells a host from an owner's name. */
const BARE_HOST = /^[\w-]+((\.[\w-]+)+(:\d+)?|:\d+)\//;
/** GitHub and GitLab add these to a link, and none changes which code it means. */
const IDLE_SUFFIX = /^(\?(tab|ref_type)=[\w-]*)?(#readme)?$/;

/** The pages of GitHub, GitLab, Gitea and Hugging Face that stand for a ref. */
const REF_PAGES: readonly (readonly [page: RegExp, ref: string])[] = [
  [/^(?:tree|commits?|tags|releases\/tag|src\/(?:branch|tag|commit))\/(.+)$/, "$1"],
  [/^pulls?\/(\d+)(?:\/\w+)?$/, "refs/pull/$1/head"],
  [/^merge_requests\/(\d+)(?:\/\w+)?$/, "refs/merge-requests/$1/head"],
];
/** GitLab nests groups, and so marks the end of a repository's path with a dash. */
const PAGE = [
  /^(.+?)\/-\/(.+)$/,
  /^((?:\/[^/]+){2,}?)\/((?:tree|blob|commits?|pulls?|releases\/tag|src\/(?:branch|tag|commit))\/.+)$/,
];

/** Git refuses these in a ref's name, or would take them for an option, a refspec or a revision. */
const BAD_REF = /^[-+/.]|[\p{C}\s~^:?*[\\`]|\.\.|@\{|\/[/.]|[/.]$|^$/u;

/** Reads what people paste: a clone address for https or SSH, or a page's link, with `@REF` or without. */
function read(typed: string): Repo | UserError {
  // No message repeats the text, since a token may be anywhere in it.
  const invalid = new UserError(say("repo.invalid"));
  const text = typed
    .trim()
    .replace(/^git clone +|^git\+/, "")
    .replace(/^<(.*)>$/, "$1")
    .replace(SSH, "https://$1$2/");
  if (/^(\w+:\/\/)?[^/]*@/.test(text)) return new UserError(say("repo.hasLogin"));
  const url = URL.parse(BARE_HOST.test(text) ? `https://${text}` : text);
  if (!url || !/^https?:$/.test(url.protocol) || !/^[\w.:[\]-]+$/.test(url.host)) return invalid;
  if (url.username || url.password) return new UserError(say("repo.hasLogin"));
  if (text.length > MAX_LENGTH || /[\s\\]/.test(text) || !IDLE_SUFFIX.test(url.search + url.hash)) return invalid;

  const [, place = "", named] = /^([^@]*)(?:@(.*))?$/.exec(url.pathname.replace(/\/+$/, "")) ?? [];
  const [, path = place.replace(/\/+$/, ""), page] = PAGE.map((pattern) => pattern.exec(place)).find(Boolean) ?? [];
  const linked = page && REF_PAGES.flatMap(([pattern, ref]) => (pattern.test(page) ? page.replace(pattern, ref) : []));
  if (linked && (linked.length === 0 || named !== undefined)) return new UserError(say("repo.isPage"));
  const ref = decoded(named ?? linked?.[0]);
  if (ref !== undefined && BAD_REF.test(ref)) return new UserError(say("repo.badRef"));
  return /^(\/[\w.~%+-]+)+$/.test(path) ? { url: url.origin + path, ref } : invalid;
}

function decoded(text: string | undefined): string | undefined {
  try {
    return text && decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function parseRepo(typed: string): Repo {
  const repo = read(typed);
  if (repo instanceof UserError) throw repo;
  return repo;
}

/** Returns the option as the audit may keep it. What was refused may hold a password. */
export function auditedRepo(typed: string): string {
  const repo = read(typed);
  return repo instanceof UserError ? "…" : showRepo(repo);
}

const NEARBY = /^(\[::1\]|(10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}|[\w-]+|.+\.svc(\.cluster\.local)?)$/;

/** A password goes without TLS only to a private address or a service of the cluster. */
export function mayCarryPassword({ url }: Repo): boolean {
  const { protocol, hostname } = new URL(url);
  return protocol === "https:" || NEARBY.test(hostname);
}
