// npm run bench [-- diagnosis | alerts]
import { cpus } from "node:os";

const [only] = process.argv.slice(2);
console.log(`Node ${process.version}; ${cpus().length} × ${cpus()[0].model}`);
if (only !== "alerts") await import("./bench-diagnosis.ts");
if (only !== "diagnosis") await import("./bench-alerts.ts");
