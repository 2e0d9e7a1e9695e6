import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { staticBusybox } from "#bin/debian.js";
import { parseImage } from "../../src/domain/image.ts";
import { listen, LOOPBACK } from "../../src/sandbox/net.ts";

const OCI = "application/vnd.oci.image";

/** Serves the images that tests define, whichever registry their names begin with. */
export class Registry {
  /** By digest, and manifests by `repository:tag` too. */
  #contents = new Map();
  /** The `user:password` that each private repository demands. */
  #logins = new Map();
  /** While this is pending, every download stalls. */
  held = Promise.resolve();
  #server = createServer((request, response) => void this.held.then(() => this.#serve(request, response)));

  /** Returns its address. */
  async start() {
    return `http://${LOOPBACK}:${await listen(this.#server)}`;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  /** `files` holds text or bytes by path, all executable. With `busybox`, the image has a shell and the usual tools. */
  add(name, { busybox = true, files = {}, env = {}, user, entrypoint, cmd, login } = {}) {
    const { repository, tag = "latest" } = parseImage(name);
    if (this.#contents.has(keyOf(repository, tag)))
      throw new Error(`${name} is already defined, and the node would keep the one that it has pulled`);
    if (login) this.#logins.set(repository, login);
    const layer = this.#store("layer.v1.tar", layerOf(files, busybox));
    const variables = { PATH: "/usr/local/bin:/usr/bin:/bin", ...env };
    const config = {
      os: "linux",
      architecture: process.arch === "x64" ? "amd64" : process.arch,
      config: {
        Env: Object.entries(variables).map((variable) => variable.join("=")),
        User: user?.toString(),
        Entrypoint: entrypoint,
        Cmd: cmd ?? (busybox && !entrypoint ? ["sh"] : undefined),
      },
      rootfs: { type: "layers", diff_ids: [layer.digest] },
    };
    const manifest = {
      schemaVersion: 2,
      config: this.#store("config.v1+json", JSON.stringify(config)),
      layers: [layer],
    };
    const { digest } = this.#store("manifest.v1+json", JSON.stringify(manifest));
    this.#contents.set(keyOf(repository, tag), this.#contents.get(digest));
    return name;
  }

  #store(type, data) {
    const digest = `sha256:${createHash("sha256").update(data).digest("hex")}`;
    const descriptor = { mediaType: `${OCI}.${type}`, digest, size: Buffer.byteLength(data) };
    this.#contents.set(digest, { ...descriptor, data });
    return descriptor;
  }

  #serve(request, response) {
    const [, repository = "", reference] = /^\/v2\/(.+)\/(?:manifests|blobs)\/([^/?]+)/.exec(request.url) ?? [];
    const login = this.#logins.get(repository);
    if (login && request.headers.authorization !== `Basic ${btoa(login)}`)
      return void response.writeHead(401, { "www-authenticate": 'Basic realm="private"' }).end();
    const found = this.#contents.get(reference) ?? this.#contents.get(keyOf(repository, reference));
    if (!found) return void response.writeHead(404).end();
    const { mediaType, digest, size, data } = found;
    response.writeHead(200, { "content-type": mediaType, "content-length": size, "docker-content-digest": digest });
    response.end(data);
  }
}

/** The static program, which acts as whichever of its tools it is named after. */
export const busyboxBytes = () => readFileSync(staticBusybox());

const keyOf = (repository, tag) => `${repository.replace(/^library\//, "")}:${tag}`;

function layerOf(files, busybox) {
  const root = mkdtempSync(join(tmpdir(), "layer-"));
  const place = (path) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    // Writing through a tool's link would overwrite busybox itself.
    rmSync(join(root, path), { force: true });
    return join(root, path);
  };
  try {
    if (busybox) {
      for (const tool of execFileSync(staticBusybox(), ["--list"], { encoding: "utf8" }).trim().split("\n"))
        symlinkSync("busybox", place(`/bin/${tool}`));
      symlinkSync("../../bin/busybox", place("/usr/bin/env"));
      writeFileSync(place("/bin/busybox"), busyboxBytes());
      mkdirSync(join(root, "tmp"));
      chmodSync(join(root, "tmp"), 0o1777);
    }
    for (const [path, data] of Object.entries(files)) writeFileSync(place(path), data);
    return execFileSync("tar", ["--create", "--mode=a+rx", "--directory", root, "."], { maxBuffer: Infinity });
  } finally {
    rmSync(root, { recursive: true });
  }
}
