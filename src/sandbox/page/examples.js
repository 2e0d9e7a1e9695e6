import { h, panel, redraw } from "./dom.js";

const RUNS = [
  ["A short run", "/gpu run image:sandbox/vector-add:1"],
  ["A run that leaves a picture", "/gpu run image:sandbox/plot:1"],
  ["A training run, with a bar and a curve", "/gpu run image:sandbox/finetune:1"],
  ["One that outlasts its limit, and goes on", "/gpu run image:sandbox/finetune:1 time:1m resume:True"],
  ["A branch of a repository", "/gpu run image:pytorch repo:https://git.example/lab/code@main"],
  ["A repository that needs a token", "/gpu run image:pytorch repo:https://git.example/lab/private"],
  ["The first step of a chain", "/gpu run image:sandbox/finetune:1 name:train"],
  ["A step that waits for it", "/gpu run image:sandbox/plot:1 name:evaluate after:train"],
  ["A long run, to fill a GPU", "/gpu run image:sandbox/train:1"],
  [
    "A sweep of twelve settings",
    "/gpu run image:sandbox/tune:1 each:lr=1,0.1,0.01,1e-3 batch=32,128,512 rank:min loss",
  ],
  ["A program that fails", "/gpu run image:sandbox/crash:1"],
  ["A model too large for the small card", "/gpu run image:sandbox/large-model:1"],
  ["A run that needs a large card", "/gpu run image:sandbox/train:1 gpu-type:24GB"],
  ["A failure behind a launcher", "/gpu run image:sandbox/torchrun:1"],
  ["Training across two nodes", "/gpu run image:sandbox/distributed:1 nodes:2"],
  ["Two nodes, where rank 1 fails first", "/gpu run image:sandbox/distributed-crash:1 nodes:2"],
  ["A run that leaves its GPU idle", "/gpu run image:sandbox/on-cpu:1"],
  ["An image that does not exist", "/gpu run image:sandbox/typo:1"],
  ["Which GPU is there?", "/gpu test"],
];
const FOR_STAFF = [
  ["Check the cluster", "/gpu-admin doctor"],
  ["Who used how much?", "/gpu usage"],
  ["Who did what?", "/gpu-admin audit"],
];
const NEW_GROUP = {
  discord: ["Make a group", "/gpu-admin group add name:Robots members:visitor"],
  slack: ["Make a group", "/gpu-admin group add name:Robots members:visitor@lab.example"],
};
const TOKEN = ["Make a token", "/gpu token"];
const QUESTIONS = [
  ["How do things stand?", "/gpu status"],
  ["Why does it wait?", "/gpu why-pending"],
  ["Who holds the GPUs?", "/gpu who"],
  ["What has run before?", "/gpu runs"],
];

/**
 * Commands to try with one click. On a real cluster they only ask.
 * @param {{ service: keyof typeof NEW_GROUP, simulated: boolean, forStaff: boolean, login?: string }} place
 * @param {(line: string) => void} send
 */
export function drawExamples(place, send) {
  const changes = place.simulated ? (place.forStaff ? [NEW_GROUP[place.service]] : RUNS) : [];
  const examples = [...(place.forStaff ? FOR_STAFF : []), ...changes, ...QUESTIONS];
  /** @param {string[]} example */
  const button = ([title, line = ""]) => h("button", { onclick: () => send(line) }, title, h("code", {}, line));
  redraw(panel("examples"), examples, () => examples.map(button));
  redraw(panel("first-example"), examples, () => examples.slice(0, 1).map(button));
  panel("terminal-panel").hidden = !place.login;
  redraw(panel("login"), place.login, () => [h("span", {}, place.login ?? "")]);
  redraw(panel("token-example"), TOKEN, () => [button(TOKEN)]);
}
