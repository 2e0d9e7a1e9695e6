// npm start
import { installDependencies, launch } from "./lib/launch.js";

installDependencies();
await launch(["npm-start", ...process.argv.slice(2)]);
