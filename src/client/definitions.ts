// `npm run docs` writes this file from the definitions in commands/.
import { say } from "../locales/phrase.ts";
import type { Definition } from "./subcommand.ts";

export const DEFINITIONS: readonly Definition[] = [
  {
    name: "run",
    description: say("command.run"),
    flags: {
      image: { type: "text", description: say("option.image"), required: true },
      command: { type: "text", description: say("option.command") },
      gpus: { type: "integer", description: say("option.gpus") },
      "gpu-type": { type: "text", description: say("option.gpuType") },
      nodes: { type: "integer", description: say("option.nodes") },
      time: { type: "text", description: say("option.time") },
      file: { type: "attachment", description: say("option.file") },
      repo: { type: "text", description: say("option.repo") },
      resume: { type: "flag", description: say("option.resume") },
      after: { type: "text", description: say("option.after") },
      each: { type: "text", description: say("each.option") },
      rank: { type: "text", description: say("each.rankOption") },
      cpu: { type: "text", description: say("option.cpu") },
      memory: { type: "text", description: say("option.memory") },
      env: { type: "text", description: say("option.env") },
      name: { type: "text", description: say("option.name") },
      profile: { type: "flag", description: say("option.profile") },
    },
  },
  {
    name: "test",
    description: say("command.test"),
    flags: {
      image: { type: "text", description: say("option.preset") },
      "gpu-type": { type: "text", description: say("option.gpuType") },
    },
  },
  {
    name: "dev",
    description: say("command.dev"),
    flags: {
      image: { type: "text", description: say("option.preset") },
      gpus: { type: "integer", description: say("option.gpus") },
      "gpu-type": { type: "text", description: say("option.gpuType") },
      time: { type: "text", description: say("option.time") },
      file: { type: "attachment", description: say("option.fileIn") },
      repo: { type: "text", description: say("option.repo") },
      cpu: { type: "text", description: say("option.cpu") },
      memory: { type: "text", description: say("option.memory") },
      env: { type: "text", description: say("option.env") },
    },
  },
  {
    name: "exec",
    description: say("command.exec"),
    flags: {
      command: { type: "text", description: say("option.execCommand") },
      file: { type: "attachment", description: say("option.fileIn") },
      get: { type: "text", description: say("option.get") },
      run: { type: "text", description: say("option.execIn") },
      time: { type: "text", description: say("option.wait") },
    },
  },
  {
    name: "files",
    description: say("command.files"),
    flags: {
      path: { type: "text", description: say("option.filesPath") },
      file: { type: "attachment", description: say("option.filesUpload") },
      replace: { type: "flag", description: say("option.filesReplace") },
      zip: { type: "flag", description: say("option.filesZip") },
      delete: { type: "flag", description: say("option.filesDelete") },
    },
  },
  {
    name: "report",
    description: say("command.report"),
    flags: {
      run: { type: "text", description: say("option.profiled") },
      "gpgpu-sim": { type: "attachment", description: say("option.gpgpuSim") },
      "accel-sim": { type: "attachment", description: say("option.accelSim") },
      kernel: { type: "text", description: say("option.kernel") },
    },
  },
  {
    name: "status",
    description: say("command.status"),
    flags: { run: { type: "text", description: say("option.run") } },
  },
  {
    name: "runs",
    description: say("runs.command"),
    flags: {
      search: { type: "text", description: say("runs.option.search") },
      person: { type: "text", description: say("runs.option.person") },
      outcome: { type: "text", description: say("runs.option.outcome") },
      days: { type: "integer", description: say("runs.option.days") },
      rank: { type: "text", description: say("runs.option.rank") },
    },
  },
  {
    name: "why-pending",
    description: say("command.why"),
    flags: { run: { type: "text", description: say("option.run") } },
  },
  { name: "who", description: say("command.who"), flags: {} },
  { name: "quota", description: say("command.quota"), flags: {} },
  { name: "logs", description: say("command.logs"), flags: { run: { type: "text", description: say("option.run") } } },
  { name: "events", description: say("command.events"), flags: {} },
  { name: "services", description: say("command.services"), flags: {} },
  { name: "secret", description: say("secret.command"), flags: {} },
  {
    name: "token",
    description: say("tokens.command"),
    flags: {
      code: { type: "text", description: say("tokens.option.code") },
      list: { type: "flag", description: say("tokens.option.list") },
    },
  },
  {
    name: "cancel",
    description: say("command.cancel"),
    flags: { run: { type: "text", description: say("option.run") } },
  },
  {
    name: "extend",
    description: say("extend.command"),
    flags: {
      time: { type: "text", description: say("extend.option.time"), required: true },
      run: { type: "text", description: say("option.run") },
    },
  },
  {
    name: "usage",
    description: say("command.usage"),
    flags: { days: { type: "integer", description: say("option.days") } },
  },
  { name: "cleanup", description: say("command.cleanup"), flags: {} },
  {
    name: "apply",
    description: say("command.apply"),
    flags: { file: { type: "attachment", description: say("option.manifests"), required: true } },
  },
  {
    name: "delete",
    description: say("command.delete"),
    flags: { name: { type: "text", description: say("option.project") } },
  },
  {
    name: "problem",
    description: say("command.problem"),
    flags: {
      text: { type: "text", description: say("option.text") },
      run: { type: "text", description: say("option.run") },
    },
  },
  { name: "help", description: say("command.help"), flags: {} },
];

/** The buttons that a member may press, and that open no form. */
export const ACTIONS: readonly string[] = [
  "logs",
  "why",
  "help",
  "who",
  "yaml",
  "results",
  "cancel",
  "extend",
  "release",
  "again",
  "larger",
  "repeat",
  "revoke",
  "fix",
  "confirm",
  "apply",
];
