#!/usr/bin/env node
import { launch } from "./lib/launch.js";

await launch(process.argv.slice(2));
