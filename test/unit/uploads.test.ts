import { once } from "node:events";
import { createServer } from "node:http";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { readUploads } from "../../src/app/uploads.ts";
import { attachmentOf } from "../../src/chat/discord/attachments.ts";
import { UserError } from "../../src/locales/user-error.ts";
import { asUnixText, sourceOf } from "../../src/runs/source.ts";
import { SOURCE_LIMITS } from "../../src/util/transfer.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";
import { listen } from "../../src/sandbox/net.ts";
import { zip } from "../../src/system/zip.ts";
import { isSafePath } from "../../src/util/files.ts";
import { CODE_PAGES } from "../support/code-pages.ts";
import { attach } from "../support/cuda-image.ts";

const filesOf = (texts) => Object.entries(texts).map(([name, text]) => attach(name, text));
const read = ({ name, data }) =>
  readUploads({ name, size: data.length, maxSize: 2 ** 24, read: async () => data }, SOURCE_LIMITS);

/** The zip library refuses to write bad names, so they are put in afterwards, over placeholders of their length. */
async function zipOf(texts, encoding = "utf8") {
  const names = Object.keys(texts).map((name) => Buffer.from(name, encoding).toString("latin1"));
  const standIn = (index) => String.fromCodePoint(74 + index).repeat(names[index].length);
  const archive = await zip(Object.values(texts).map((text, index) => attach(standIn(index), text)));
  const renamed = names.reduce(
    (bytes, name, index) => bytes.replaceAll(standIn(index), () => name),
    archive.toString("latin1"),
  );
  const data = Buffer.from(renamed, "latin1");
  // Windows leaves out the flag that says UTF-8.
  if (encoding !== "utf8") data[data.indexOf("PK\x01\x02") + 9] = 0;
  return attach("work.zip", data);
}

test.each([
  ["one folder around everything", { "tp/a/main.py": "x", "tp/a/lib/util.py": "x" }, ["main.py", "lib/util.py"]],
  ["macOS's litter and accents", { "tp/an\u0303o.cu": "x", "__MACOSX/tp/._a": "x", "tp/.DS_Store": "x" }, ["año.cu"]],
  ["PowerShell's backslashes", { "src\\add.cu": "x", "run.sh": "x" }, ["src/add.cu", "run.sh"]],
  ["a repository", { "./run.sh": "x", ".git/HEAD": "x" }, ["run.sh"]],
])("a zip with %s is read", async (_, texts, names) => {
  expect((await read(await zipOf(texts))).map(({ name }) => name)).toEqual(names);
});

const KUBECONFIG = "apiVersion: v1\nkind: Config\nusers:\n- name: a\n  user:\n    token: abc\n";

test.each([
  ["a path out of the folder", () => zipOf({ "a/../../evil.sh": "x" }), /cannot take the path a\/..\/..\/evil.sh/],
  ["an absolute path", () => zipOf({ "/etc/passwd": "x" }), /cannot take the path/],
  ["a drive letter", () => zipOf({ "C:\\evil.sh": "x" }), /cannot take the path/],
  ["a file that is also a folder", () => zipOf({ "data.d": "x", "data.d/b": "x" }), /is there twice/],
  ["a bomb", () => zipOf({ "zeros.bin": Buffer.alloc(50_000_000) }), /more than the 1 MB/],
  [
    "too many files",
    async () => attach("a.zip", await zip(Array.from({ length: 201 }, (_, n) => attach(`f${n}`, "x")))),
    /more than 200 files/,
  ],
  ["only litter", () => zipOf({ ".DS_Store": "x" }), /is empty/],
  ["no zip at all", () => attach("a.zip", "hello"), /is no zip/],
  ["another archive", () => attach("a.tar.gz", "x"), /Make a .zip/],
  ["a large file", () => attach("a.py", Buffer.alloc(1_000_001)), /more than the 1 MB/],
  ["a kubeconfig", () => attach("config", KUBECONFIG), /is a kubeconfig/],
  [
    "a kubeconfig from PowerShell",
    () => attach("k.txt", Buffer.from(`\ufeff${KUBECONFIG}`, "utf16le")),
    /is a kubeconfig/,
  ],
  ["a kubeconfig as JSON", () => attach("k.json", '{"kind":"Config","users":[]}'), /is a kubeconfig/],
  ["a kubeconfig in a zip", () => zipOf({ "run.sh": "x", "grupo-a.yaml": KUBECONFIG }), /grupo-a.yaml is a kubeconfig/],
])("%s is refused", async (_, make, reason) => {
  await expect(read(await make())).rejects.toThrow(reason);
});

test("a damaged zip gives safe files within the limits, or a refusal", async () => {
  const { data } = await zipOf({ "src/main.py": "print(1)\n".repeat(50), "data.csv": "1,2" });
  const damage = fc.array(fc.tuple(fc.nat(data.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.property(damage, async (changes) => {
      const bytes = Buffer.from(data);
      for (const [at, value] of changes) bytes[at] = value;
      const files = await read(attach("a.zip", bytes)).catch((error) => (error instanceof UserError ? [] : error));
      expect(files.filter((file) => !isSafePath(file.name) || file.data.length > SOURCE_LIMITS.bytes)).toEqual([]);
    }),
  );
});

test.each([
  ["a.sh", "\ufeffecho año\r\n", "utf8", "echo año\n"],
  ["a.cu", "\ufeff// año\r\n", "utf16le", "// año\n"],
  ["a.py", "\ufeff# coding: latin-1\r\nprint('año')", "utf16le", "# coding: utf-8\nprint('año')"],
  ["tool", "\ufeff#!/bin/sh\r\nls\r\n", "utf16le", "#!/bin/sh\nls\n"],
  ["tool", "#!/bin/sh\r\nls\r\n", "utf8", "#!/bin/sh\nls\n"],
  ["mac.sh", "cd a\rls\r", "utf8", "cd a\nls\n"],
  ["data.csv", "1;2\r\n", "utf8", "1;2\r\n"],
])("%s from Windows reaches the pod as it should", (name, text, encoding, expected) => {
  expect(String(asUnixText(attach(name, Buffer.from(text, encoding))).data)).toBe(expected);
});

test.each([
  ["a.py", "ru", '# coding: cp1251\nprint("Да")\n'],
  ["a.cu", "ko", '// 덧셈\nputs("끝");\n'],
  ["tool", "es", "#!/bin/sh\necho año\n"],
])("%s in the code page of %s loses its carriage returns, and keeps every other byte", (name, language, text) => {
  const saved = (lineEnd) => Buffer.from(CODE_PAGES[language](text.replaceAll("\n", lineEnd)));
  expect(asUnixText(attach(name, saved("\r\n"))).data).toEqual(saved("\n"));
});

test.each([
  ["blob", "#!\n\x8b\r"],
  ["blob", "#!\n\x8b\r\n"],
  ["installer.sh", "#!/bin/sh\nexit\n\0\r\n"],
  ["progress.sh", "printf '50%\r'\n"],
])("%s, which holds %j, keeps its bytes", (name, bytes) => {
  const data = Buffer.from(bytes, "latin1");
  expect(asUnixText(attach(name, data)).data).toEqual(data);
});

test("a name in a zip that a DOS code page garbles is refused, unless it is only the folder's", async () => {
  const [russian, spanish] = ["\xa7\xa0\xa4\xa0\xe7\xa0", "a\xa4o"];
  const names = async (name) => (await read(await zipOf({ [name]: "x" }, "latin1"))).map((file) => file.name);
  await expect(names(`${russian}.py`)).rejects.toThrow(/names in work.zip are not saved as UTF-8/);
  expect([await names(`${russian}/main.py`), await names(`${spanish}.py`)]).toEqual([["main.py"], ["año.py"]]);
});

const MAIN = "int main() {}";
const recipe = (texts, command) => {
  const { build, start } = sourceOf("file", filesOf(texts), parseRunSpec({ image: "cuda", command }));
  return [build?.slice(3).join(" "), start?.join(" ")];
};

test.each([
  [{ "add.cu": MAIN }, undefined, ["-o add add.cu", "./add"]],
  [{ "año (1).cu": MAIN }, undefined, ["-o a.out año (1).cu", "./a.out"]],
  [{ "-x.cu": `#include <cublas_v2.h>\n${MAIN}` }, undefined, ["-o a.out ./-x.cu -lcublas", "./a.out"]],
  [{ "app.cpp": MAIN, "k.cu": "x", "plot.py": "x" }, undefined, ["-rdc=true -o app app.cpp k.cu", "./app"]],
  [{ "app.cu": `#include "k.cu"\n${MAIN}`, "k.cu": "x" }, undefined, ["-o app app.cu", "./app"]],
  [{ "add.cu": MAIN }, "./add 1024", ["-o add add.cu", undefined]],
  [{ "add.cu": MAIN }, "nvcc -o add add.cu && ./add", [undefined, undefined]],
  [{ "train.py": "x" }, undefined, [undefined, "python3 -u ./train.py"]],
  [{ "a.py": CODE_PAGES.ru("# coding: cp1251\n'Да'") }, undefined, [undefined, "python3 -u ./a.py"]],
  [{ "main.py": "x", "model.py": "x" }, undefined, [undefined, "python3 -u ./main.py"]],
  [{ "run.sh": "x", "add.cu": MAIN }, undefined, [undefined, "bash ./run.sh"]],
])("%o with the command %s", (texts, command, expected) => {
  expect(recipe(texts, command)).toEqual(expected);
});

test.each([
  [{ "a.cu": MAIN, "b.cu": MAIN }, /cannot tell what to run of a.cu and b.cu/],
  [{ "notes.txt": "x" }, /cannot tell what to run/],
  [{ "notes.ipynb": "x" }, /not a notebook that I can read/],
  [{ "$(id).cu": MAIN }, /Rename it/],
  [{ "a.cu": "" }, /is empty/],
  [{ "a.py": CODE_PAGES.ru('print("Да")') }, /a.py is not saved as UTF-8/],
])("%o cannot be run", (texts, reason) => {
  expect(() => recipe(texts)).toThrow(reason);
});

test("an attachment is fetched only from Discord's origin, with no redirect, and no more than it declares", async () => {
  const asked = [];
  const [discord, other] = await Promise.all(
    ["discord", "other"].map(async (name) => {
      const server = createServer(({ url }, response) => {
        asked.push(name);
        response.writeHead(url === "/moved" ? 302 : 200, { Location: `${other}/a` }).end("four");
      });
      onTestFinished(() => once(server.close(), "close"));
      return `http://127.0.0.1:${await listen(server)}`;
    }),
  );
  const fetched = (url, size = 4) => attachmentOf({ name: "a.cu", size, url }, 2 ** 20, `${discord}/api`).read();
  expect(String(await fetched(`${discord}/a`))).toBe("four");
  for (const args of [[`${other}/a`], [`${discord}/moved`], [`${discord}/a`, 3]])
    await expect(fetched(...args)).rejects.toThrow(/could not fetch a.cu/);
  expect(asked).not.toContain("other");
});
