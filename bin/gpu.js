#!/usr/bin/env node
import { existsSync } from "node:fs";

// A checkout runs from its source where Node can, and an installed package from what was compiled.
const source = new URL("../src/client/main.ts", import.meta.url);
const isSource = Number.parseInt(process.versions.node) >= 24 && existsSync(source);
await import((isSource ? source : new URL("../dist/client/main.js", import.meta.url)).href);
