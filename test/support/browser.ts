import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));

export const CHROMIUM = [
  process.env.CHROMIUM,
  ...["chromium", "chromium-browser", "google-chrome"].flatMap(onPath),
].find((file) => file && existsSync(file));

export const openBrowser = () => chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });
