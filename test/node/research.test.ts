import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { until } from "../../src/system/time.ts";
import { attach } from "../support/cuda-image.ts";
import { GitServer } from "../support/git-server.ts";
import { wheel } from "../support/python-files.ts";
import { useRealCourse } from "../support/real-course.ts";
import { gitFiles, pythonFiles } from "../support/real-images.ts";
import { ADDRESS } from "../support/real-node.ts";
import { everythingShown, placesWith, saveSecret } from "../support/secrets.ts";

const [PASSWORD, TOKEN] = ["Zk4mQ9vT2xLp", "Rb7nW3cY8dHs5Gf"];
const git = new GitServer(`ana:${PASSWORD}`);
const course = useRealCourse({
  groups: [
    { name: "group-a", settings: { storage: { claim: "lab" } } },
    { name: "group-b", podSecurity: "restricted" },
  ],
  settings: { gitImage: "lab/git:1" },
  timing: { saveTime: "5s", startTimeout: "30s" },
});
const { run, card, text } = course;

beforeAll(async () => {
  await git.start(ADDRESS);
  course.addImage("lab/git:1", { files: gitFiles() });
  const spec = { accessModes: ["ReadWriteMany"], storageClassName: "" };
  const size = { storage: "1Gi" };
  await course.create({
    apiVersion: "v1",
    kind: "PersistentVolume",
    metadata: { name: "lab" },
    spec: { ...spec, capacity: size, hostPath: { path: "/var/lib/lab", type: "DirectoryOrCreate" } },
  });
  await course.create({
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    metadata: { name: "lab", namespace: "group-a" },
    spec: { ...spec, resources: { requests: size }, volumeName: "lab" },
  });
});
afterEach(course.reset);
afterAll(() => git.stop());

/** Like Lightning, it saves when it is told to stop, and then exits with 0. */
const TRAIN = `#!/bin/sh
checkpoint=$GPUBOT_RUN_DIR/checkpoint
echo "attempt $GPUBOT_ATTEMPT, code $(cat version), token $DATA_TOKEN of \${#DATA_TOKEN} characters"
echo "passwords in reach: $({ env; cat .git/config; } | grep -c ana:)"
if [ -e "$checkpoint" ]; then echo "went on from $(cat "$checkpoint")"; exit 0; fi
trap 'echo "step 7 of attempt $GPUBOT_ATTEMPT" >"$checkpoint"; exit 0' TERM
while :; do sleep 1 & wait; done
`;

test("a run clones a private repository, reads a secret, meets its limit, and resumes on its commit", async () => {
  const commit = git.commit("lab/private", { "run.sh": TRAIN, version: "one" });
  const { host } = new URL(git.origin);
  const options = { repo: `${git.origin}/lab/private@main`, resume: true, time: "6s" };
  const denied = await card(await run(course.a, options), /could not be cloned[^]*could not read Username/);
  expect(text(denied)).toContain(`/gpu secret, under the name ${host}`);
  expect(await course.ask(course.a, "logs")).toContain("could not read Username");

  await saveSecret(course, course.a, host, `ana:${PASSWORD}`);
  await saveSecret(course, course.a, "DATA_TOKEN", TOKEN);
  const id = await run(course.a, options);
  await until(
    "the clone",
    async () => (await course.podsOf(id))[0]?.status.initContainerStatuses?.[0].state.terminated,
  );
  git.commit("lab/private", { version: "two" });
  expect(await course.jobsOf(id)).toMatchObject([{ metadata: { name: id } }]);

  const final = await card(id, /Finished[^]*Attempt 1 met its time limit[^]*went on from step 7 of attempt 1/);
  expect(text(final)).toContain(`attempt 2, code one, token [hidden] of ${TOKEN.length} characters`);
  expect(text(final)).toContain("passwords in reach: 0");
  expect(text(final)).toContain(`Commit: ${commit.slice(0, 12)}`);
  await course.press(course.a, final, "Logs");
  await course.press(course.a, final, "Job as YAML");
  const { files } = await course.a.command("runs");
  expect(String(Buffer.from(files[0].data))).toContain(commit);

  const shown = await everythingShown(course);
  expect(placesWith(shown, "step 7 of attempt 1")).toEqual(expect.arrayContaining(["messages", "backup"]));
  expect(placesWith(shown, PASSWORD, TOKEN, btoa(`ana:${PASSWORD}`), btoa(TOKEN))).toEqual([]);
});

test("without root, a repository's packages are installed, with an attached list in place of its own", async () => {
  const { name, data } = await wheel("soil", "1.0");
  git.routes.set("/simple/soil", (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(`<a href="/${name}">${name}</a>`),
  );
  git.routes.set(`/${name}`, (_, response) => response.end(data));
  const index = `--index-url ${git.origin}/simple\n--trusted-host ${ADDRESS}\n`;
  git.commit("lab/farm", { "requirements.txt": `${index}soyl\n`, "train.py": "import soil; print(soil.VERSION)" });
  const options = { image: course.addImage("lab/python:1", { files: pythonFiles() }), repo: `${git.origin}/lab/farm` };
  const failing = await run(course.b, options);
  await card(failing, /installing requirements.txt/);
  await card(failing, /packages could not be installed[^]*found no package soyl[^]*No matching distribution/);
  const file = attach("requirements.txt", `${index}soil\n`);
  const mended = await run(course.b, { ...options, file });
  await card(mended, /installing requirements.txt/);
  await card(mended, /Finished[^]*installed soil-1.0\n.*soil 1.0/);

  const [shell] = /run-\w+/.exec(await course.ask(course.b, "dev", { ...options, file }));
  await card(shell, /installing requirements.txt/);
  await card(shell, /shell is open[^]*installed soil-1.0/);
  expect(await course.ask(course.b, "exec", { run: shell, command: "soil && ls" })).toMatch(/soil 1.0[^]*train.py/);
});

test("an image's own user may change the checkout and run git, and the Job's YAML does the same", async () => {
  const commit = git.commit("lab/tool", { "bin/tool": "#!/bin/sh\necho $(id -u) at $(git rev-parse HEAD)\n" });
  const image = course.addImage("lab/user:1", { files: gitFiles(), user: 4321 });
  const id = await run(course.a, { image, repo: `${git.origin}/lab/tool`, command: "chmod +x bin/tool && bin/tool" });
  const final = await card(id, new RegExp(`Finished[^]*4321 at ${commit}`));

  git.commit("lab/tool", { "bin/tool": "" });
  const { files } = await course.press(course.a, final, "Job as YAML");
  for (const document of parseAllDocuments(String(Buffer.from(files[0].data)))) await course.create(document.toJS());
  const copy = await until("the copy's end", async () =>
    (await course.list("Pod")).find(
      ({ metadata, status }) => metadata.name.startsWith("job-") && status.phase === "Succeeded",
    ),
  );
  expect(await course.log(copy, "main")).toBe(`4321 at ${commit}\n`);
});
