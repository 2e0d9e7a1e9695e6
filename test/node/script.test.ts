import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "#bin/launch.js";
import { FILES_IMAGE } from "../../src/domain/storage.ts";
import { build, copySources, outputOf, useFolder } from "../deploy/tools.ts";
import { tokenOf } from "../support/api.ts";
import { object } from "../support/builders.ts";
import { launch } from "../support/cli.ts";
import { useRealCourse } from "../support/real-course.ts";

const course = useRealCourse({
  api: true,
  groups: [{ name: "group-a", settings: { storage: { size: "1Gi", class: "disk" } } }],
  timing: { startTimeout: "30s" },
});
const folder = useFolder();
const [checkout, installed, prefix] = ["checkout", "package", "prefix"].map((name) => join(folder, name));
// The Node that the tests were started under, which may be too old for the bot itself.
const PATH = [join(prefix, "bin"), dirname(process.env.npm_node_execpath ?? process.execPath), process.env.PATH];
const env = { PATH: PATH.join(delimiter) };

/** The test node has no network, so the one library that `gpu` loads is linked and not fetched. */
async function install() {
  copySources(checkout);
  symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"));
  const packed = await build("npm", ["pack", "--offline", "--pack-destination", folder], { cwd: checkout, env });
  await build("tar", ["xzf", packed.trim().split("\n").at(-1)], { cwd: folder });
  await build("npm", ["install", "--global", "--offline", "--ignore-scripts", "--prefix", prefix, installed], { env });
  mkdirSync(join(installed, "node_modules"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules", "ws"), join(installed, "node_modules", "ws"));
}

beforeAll(async () => {
  for (const image of [FILES_IMAGE, "lab/base:1"]) course.addImage(image, {});
  const path = join(course.box.folder, "volume");
  mkdirSync(path);
  chmodSync(path, 0o777);
  const spec = { storageClassName: "disk", accessModes: ["ReadWriteOnce"], capacity: { storage: "1Gi" } };
  await course.create(object("PersistentVolume", "disk", { spec: { ...spec, hostPath: { path } } }));
  await install();
}, 300_000);

const SCRIPT = `
set -eu
mkdir project && cd project && git init -q
echo ignored.txt >.gitignore && touch ignored.txt
head -c 5000000 /dev/urandom >table.bin
printf '#!/bin/sh\\necho "sent:" *\\nexit 7\\n' >train.sh && chmod +x train.sh
gpu run lab/base:1 --file . --wait -- ./train.sh || echo "exit code $?"
cd ..

head -c 100000000 /dev/urandom >model.bin
gpu cp model.bin :/data/model.bin
gpu cp :/data/model.bin back.bin
sha256sum <model.bin
sha256sum <back.bin

id=$(gpu dev --image lab/base:1 --gpus 0)
gpu shell "$id" -- sh -c 'sha256sum </data/model.bin'
echo 'cd /tmp; echo "a page from $GPUBOT_RUN" >index.html; httpd -p 8888; exit' | gpu shell "$id"
mkfifo address
gpu forward "$id" 0:8888 >address &
trap "kill $!" EXIT
exec 3<address && read -r url <&3
node -e 'fetch(process.argv[1]).then((page) => page.text()).then(console.log)' "$url"
`;

test("with the package installed, a script runs a folder, copies a large file both ways, and uses a shell and a port", async () => {
  const access = { GPUBOT_URL: course.box.apiUrl, GPUBOT_TOKEN: await tokenOf(course, course.a) };
  const output = await outputOf(launch("bash", ["-c", SCRIPT], { env: { ...env, ...access } }).ended);
  expect(output).toMatch(/^sent: table\.bin train\.sh\nexit code 7\n([\da-f]{64} +-\n)\1\1a page from run-\w+\n/);
}, 300_000);
