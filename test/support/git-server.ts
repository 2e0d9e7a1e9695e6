import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";

const AUTHOR = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "init.defaultBranch=main"];
const ENV = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };

/** Git's own HTTP server. A repository with `private` in its name demands `login`, which is `user:password`. */
export class GitServer {
  origin;
  /** Each `user:password` that a client has sent. */
  logins = new Set();
  /** Maps a path's start to a handler that answers in git's place. */
  routes = new Map();
  #root = mkdtempSync(join(tmpdir(), "gpubot-git-"));
  #server = createServer((request, response) => void this.#serve(request, response));
  #login;

  constructor(login) {
    this.#login = login;
  }

  async start(host = "127.0.0.1") {
    await once(this.#server.listen(0, host), "listening");
    this.origin = `http://${host}:${this.#server.address().port}`;
  }

  stop() {
    this.#server.close().closeAllConnections();
    rmSync(this.#root, { recursive: true });
  }

  git(name, ...args) {
    return execFileSync("git", [...AUTHOR, "-C", join(this.#root, name), ...args], {
      env: ENV,
      encoding: "utf8",
    }).trim();
  }

  /** Commits the files to the repository's current branch, and returns the commit. */
  commit(name, files) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.#root, name, path)), { recursive: true });
      writeFileSync(join(this.#root, name, path), text);
    }
    this.git(name, "init", "-q");
    this.git(name, "add", ...Object.keys(files));
    this.git(name, "commit", "-qm", "Change");
    return this.git(name, "rev-parse", "HEAD");
  }

  async #serve(request, response) {
    const { pathname, search } = new URL(request.url, this.origin);
    const login = Buffer.from(request.headers.authorization?.split(" ")[1] ?? "", "base64").toString();
    if (login) this.logins.add(login);
    if (pathname.includes("private") && login !== this.#login)
      return response.writeHead(401, { "www-authenticate": 'Basic realm="git"' }).end();
    const [, route] = [...this.routes].find(([start]) => pathname.startsWith(start)) ?? [];
    if (route) return route(request, response);
    const backend = spawn("git", ["http-backend"], {
      env: {
        ...ENV,
        GIT_PROJECT_ROOT: this.#root,
        GIT_HTTP_EXPORT_ALL: "1",
        GIT_PROTOCOL: request.headers["git-protocol"],
        PATH_INFO: pathname,
        QUERY_STRING: search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers["content-type"],
        HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
      },
    });
    request.pipe(backend.stdin.on("error", () => {}));
    const answer = await buffer(backend.stdout);
    const end = answer.indexOf("\r\n\r\n");
    const lines = answer.subarray(0, end).toString().split("\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
    response.writeHead(Number.parseInt(Status), headers).end(answer.subarray(end + 4));
  }
}
