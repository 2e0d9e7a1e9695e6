import * as fc from "fast-check";
import { quote } from "shlex";
import { expect, test } from "vitest";
import { UserError } from "../../src/locales/user-error.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";

const spec = (options) => parseRunSpec({ image: "cuda:12", ...options });

test("an image alone gets one GPU and thirty minutes", () => {
  expect(spec({})).toEqual({ image: "cuda:12", gpus: 1, timeLimitSeconds: 1800, env: [] });
});

test.each([
  [{ image: " nvidia/cuda:12.4.1-base-ubuntu22.04 " }, { image: "nvidia/cuda:12.4.1-base-ubuntu22.04" }],
  [{ image: `localhost:5000/a/b_c:V1@sha256:${"a".repeat(64)}` }, { gpus: 1 }],
  [{ gpus: 0 }, { gpus: 0 }],
  [{ time: "90s" }, { timeLimitSeconds: 90 }],
  [{ time: "1h 30m" }, { timeLimitSeconds: 5400 }],
  [{ time: "1.5 Horas" }, { timeLimitSeconds: 5400 }],
  [{ cpu: "0.5" }, { cpu: "500m" }],
  [{ cpu: "1.1" }, { cpu: "1100m" }],
  [{ memory: "4G" }, { memory: "4G" }],
  [{ memory: "4 GB" }, { memory: "4Gi" }],
  [{ memory: "1.5gi" }, { memory: "1536Mi" }],
  [
    { env: `A=1 B="x y" C= A=a=b` },
    {
      env: [
        { name: "A", value: "a=b" },
        { name: "B", value: "x y" },
        { name: "C", value: "" },
      ],
    },
  ],
  [{ env: "B=“x y”" }, { env: [{ name: "B", value: "x y" }] }],
])("%j is read as %j", (options, expected) => {
  expect(spec(options)).toMatchObject(expected);
});

test.each([
  ["nvidia-smi -L", ["nvidia-smi", "-L"]],
  [`python -c 'print("a; b | $c")'`, ["python", "-c", 'print("a; b | $c")']],
  [`bash -c "echo $HOME && ls"`, ["bash", "-c", "echo $HOME && ls"]],
  ["echo “a b”", ["echo", "a b"]],
  ["nvcc a.cu && ./a.out", ["/bin/sh", "-c", "nvcc a.cu && ./a.out"]],
  [`echo "in $HOME"`, ["/bin/sh", "-c", `echo "in $HOME"`]],
  ["SEED=1 ./train", ["/bin/sh", "-c", "SEED=1 ./train"]],
  ["ls *.cu", ["/bin/sh", "-c", "ls *.cu"]],
  ...["cat out?.txt", "cat out[12].txt"].map((line) => [line, ["/bin/sh", "-c", line]]),
  [`cat "out?.txt" 'out[12].txt'`, ["cat", "out?.txt", "out[12].txt"]],
  ["python -c print([1])", ["python", "-c", "print([1])"]],
])("the command %s runs as %j", (command, argv) => {
  expect(spec({ command }).command.argv).toEqual(argv);
});

test.each([
  ...["", "Cuda:12", "a b", "a::b", "a:", "/a", "https://hub.example/r/a", "a".repeat(300), "a@sha256:12", "a\nb"].map(
    (value) => ["image", value],
  ),
  ...[-1, 1.5, 65].map((value) => ["gpus", value]),
  ...["30", "0s", "-5m", "8d", "soon", "1h30"].map((value) => ["time", value]),
  ...["0", "two", "1Gi", "-1", "2000"].map((value) => ["cpu", value]),
  ...["4", "512m", "1Ki", "lots", "9Ti"].map((value) => ["memory", value]),
  ...["A", "1A=2", 'A="x', "NVIDIA_VISIBLE_DEVICES=all", "nvidia_x=1", `A=${"x".repeat(4000)}`].map((value) => [
    "env",
    value,
  ]),
  ...['echo "x', '""', "x".repeat(4001)].map((value) => ["command", value]),
  ["name", "x".repeat(61)],
])("a bad %s is named, with an example (%#)", (field, value) => {
  expect(() => spec({ [field]: value })).toThrow(new RegExp(`^${field}: .*Examples?: .*\nNothing was queued`));
});

test.each([{ env: "TOKEN=abc hunter2" }, { env: 'TOKEN="hunter2' }, { image: "https://me:hunter2@host/a" }])(
  "the refusal of %j repeats no secret",
  (options) => {
    expect(() => spec(options)).toThrow(expect.objectContaining({ message: expect.not.stringContaining("hunter2") }));
  },
);

test("quoted words come back as they were", async () => {
  await fc.assert(
    fc.property(fc.array(fc.string(), { maxLength: 5 }), (args) => {
      expect(spec({ command: ["run", ...args].map(quote).join(" ") }).command.argv).toEqual(["run", ...args]);
    }),
  );
});

test("any text is accepted or refused, and never crashes", async () => {
  const fields = fc.constantFrom("image", "command", "time", "cpu", "memory", "env", "name");
  const outcome = (options) => {
    try {
      return spec(options).timeLimitSeconds > 0;
    } catch (error) {
      return error instanceof UserError;
    }
  };
  await fc.assert(
    fc.property(fields, fc.string({ unit: "binary" }), (field, text) => {
      expect(outcome({ [field]: text })).toBe(true);
    }),
  );
});
