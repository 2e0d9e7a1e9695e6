// Redraws the README's picture from a real sandbox.
import { servePage } from "../src/sandbox/page-server.ts";
import { Sandbox } from "../src/sandbox/sandbox.ts";
import { openBrowser } from "../test/support/browser.ts";

await using box = new Sandbox();
await box.start({ operator: true, api: true });
await box.startBot();
await using browser = await openBrowser();
const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
await page.goto(await servePage(box));
const shows = (text: RegExp): Promise<void> => page.locator("article", { hasText: text }).first().waitFor();

const [a, b] = [box.discord.visit("student-a", "group-a"), box.discord.visit("student-b", "group-b")];
await a.command("run", { image: "sandbox/vector-add:1" });
await shows(/Finished[^]*PASSED/);
await b.command("run", { image: "sandbox/train:1", time: "20m" });
await b.command("run", { image: "sandbox/train:1", time: "1h" });
// Fair share would otherwise give the second GPU to the next run.
await page.locator(".gpu.held", { hasText: "group-b" }).nth(1).waitFor();
await a.command("run", { image: "sandbox/train:1", name: "matmul v2" });
await shows(/are busy/);
await a.command("why-pending");
await shows(/group-b holds 2 GPUs/);
await page.screenshot({ path: process.argv[2] ?? "docs/sandbox.png" });
