import { defineConfig } from "oxlint";

/** From the bottom up. A folder imports only from the rows before its own. */
const PURE_LAYERS = [
  ["util"],
  ["locales"],
  ["snapshot"],
  ["domain"],
  ["fit"],
  ["diagnosis"],
  ["scheduler", "incidents", "roster", "profiling", "training"],
  ["doctor", "manifests", "runs"],
  ["sweeps"],
  ["answers"],
  ["views"],
];
const LAYERS = [
  ...PURE_LAYERS,
  ["system"],
  ["config"],
  ["kubernetes", "store", "integrations"],
  ["controllers"],
  ["app"],
  ["commands"],
  ["chat", "http"],
  ["sandbox"],
  ["cli", "client"],
];

/** Each library has one folder that imports it. */
const OWNERS = {
  "discord.js": "chat/discord",
  undici6: "chat/discord",
  "@slack/*": "chat/slack",
  "@kubernetes/client-node": "kubernetes",
  ioredis: "store",
  bullmq: "store",
  fastify: "http",
};

/** These return data, and leave the words to others. */
const WITHOUT_VIEWS = ["system", "config", "kubernetes", "store", "integrations", "controllers", "app"];

function rulesFor(path: string): { files: string[]; rules: Record<string, unknown> } {
  const [folder = path] = path.split("/");
  const row = LAYERS.findIndex((layer) => layer.includes(folder));
  const isPure = row < PURE_LAYERS.length;
  const above = LAYERS.slice(row).flatMap((layer) => layer.filter((other) => other !== folder));
  const patterns = [
    {
      regex: `^(\\.\\./)+(src/)?(${above.join("|") || "$"})/`,
      message: `${folder} imports only from the layers below it.`,
    },
    ...Object.entries(OWNERS).flatMap(([library, owner]) =>
      owner === path ? [] : { group: [library, `${library}/**`], message: `Only src/${owner} imports this library.` },
    ),
    ...(WITHOUT_VIEWS.includes(folder) ? [{ group: ["**/views/**"], message: "This layer builds no card." }] : []),
    ...(path === "chat"
      ? [{ group: ["./discord/**", "./slack/**"], message: "This layer knows only the ChatPlatform." }]
      : []),
    ...(isPure
      ? [{ group: ["node:*", "!node:util", "!node:buffer", "!node:crypto"], message: "This layer does no I/O." }]
      : []),
  ];
  const clock = {
    object: "Date",
    property: "now",
    message: "This layer has no clock: take the time from the snapshot.",
  };
  return {
    files: [folder === "commands" ? "commands/**/*.ts" : `src/${path}/**/*.ts`],
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "typescript/explicit-function-return-type": ["error", { allowExpressions: true }],
      "typescript/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      ...(isPure && { "no-restricted-properties": ["error", clock] }),
    },
  };
}

export default defineConfig({
  plugins: ["typescript", "import", "unicorn", "oxc", "vitest"],
  categories: { correctness: "error", suspicious: "error" },
  ignorePatterns: ["dist"],
  rules: {
    "import/no-cycle": ["error", { ignoreTypes: false }],
    "typescript/no-explicit-any": "error",
    "typescript/no-non-null-assertion": "error",
    "typescript/no-misused-promises": "error",
    "typescript/consistent-return": "off",
    "vitest/expect-expect": ["error", { assertFunctionNames: ["expect", "card", "heard", "fc.assert"] }],
    "vitest/valid-expect": ["error", { maxArgs: 2 }],
    "unicorn/consistent-function-scoping": "off",
  },
  overrides: [
    {
      files: ["test/**", "scripts/**"],
      env: { node: true, es2026: true },
      rules: { "no-undef": "error", "typescript/no-unsafe-class-instance-assignment": "off" },
    },
    ...[...LAYERS.flat(), "chat/discord", "chat/slack"].map(rulesFor),
  ],
});
