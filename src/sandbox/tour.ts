import { until } from "../system/time.ts";
import type { ChatMessage, ChatVisitor } from "./chat.ts";
import type { Sandbox } from "./sandbox.ts";

/** Plays the main scenario and prints what the channels show. Rejects unless every step happened. */
export async function playTour(box: Sandbox): Promise<void> {
  const { chat, local } = box;
  if (!local) throw new Error("the tour needs the local cluster");
  const [a, b] = [chat.visit("student-a", "group-a"), chat.visit("student-b", "group-b")];
  const staff = chat.visit("teacher", "staff");
  const textOf = (message: ChatMessage): string => chat.view(message).text;
  const scene = (title: string): void => console.log(`\n━━ ${title}`);
  const show = (message: ChatMessage, expected: RegExp): string => {
    console.log(`\n${textOf(message)}`);
    if (!expected.test(textOf(message))) throw new Error(`The message above should have matched ${expected}`);
    return textOf(message);
  };
  const wait = async (visitor: ChatVisitor, expected: RegExp): Promise<ChatMessage> =>
    until(
      `a message in #${visitor.channel.name} that matches ${expected}`,
      () => visitor.messages.find((message) => expected.test(textOf(message))),
      { timeout: 60_000 },
    );
  const see = async (visitor: ChatVisitor, expected: RegExp): Promise<string> =>
    show(await wait(visitor, expected), expected);
  const run = async (visitor: ChatVisitor, image: string): Promise<string> =>
    /run-\w+/.exec(show(await visitor.command("run", { image }), /Accepted/))?.[0] ?? "";

  scene("group-b takes both simulated GPUs");
  const held = [await run(b, "sandbox/train:1"), await run(b, "sandbox/train:1")];
  await wait(b, new RegExp(`Running · ${held[0]}`));
  await see(b, new RegExp(`Running · ${held[1]}[^]*Training`));

  scene("group-a's run has to wait, and its card says why");
  const waiting = await run(a, "sandbox/vector-add:1");
  await see(a, new RegExp(`Waiting · ${waiting}[^]*are busy[^]*first in line`));
  show(await a.command("status"), /0 of 2 GPUs/);
  show(await a.command("why-pending"), /group-b holds 2 GPUs/);

  scene("group-b cancels a run, and group-a's starts by itself");
  show(await b.command("cancel"), /cancelled/);
  await see(a, new RegExp(`Finished · ${waiting}[^]*PASSED`));
  await see(a, new RegExp(`@student-a ${waiting}`));

  scene("The API server is killed");
  await local.plane.apiServer.kill();
  await see(a, /I cannot reach the cluster/);
  await Promise.all([wait(b, /I cannot reach the cluster/), see(staff, /I cannot reach the cluster/)]);

  scene("The API server is started again");
  await local.plane.startApiServer();
  await see(a, /answers again/);
  if (chat.malformed.length > 0) throw new Error(`The chat service would have refused:\n${chat.malformed.join("\n")}`);
}
