// npm run bench [-- PART…]
import { cpus } from "node:os";

const PARTS = {
  start: () => import("./bench/start.ts"),
  handover: () => import("./bench/handover.ts"),
  scale: () => import("./bench/scale.ts"),
  crowd: () => import("./bench/crowd.ts"),
  cards: () => import("./bench/cards.ts"),
  diagnosis: () => import("./bench/diagnosis.ts"),
  line: () => import("./bench/line.ts"),
  pace: () => import("./bench/pace.ts"),
  alerts: () => import("./bench/alerts.ts"),
  client: () => import("./bench/client.ts"),
  copy: () => import("./bench/copy.ts"),
  soak: () => import("./bench/soak.ts"),
};
const asked = process.argv.slice(2);
if (asked.some((name) => !(name in PARTS))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}; ${cpus().length} × ${cpus()[0].model}`);
for (const [name, run] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await run();
