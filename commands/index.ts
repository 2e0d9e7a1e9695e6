import type { Handlers } from "../src/chat/router.ts";
import { buttons } from "./buttons.ts";
import { cancel } from "./gpu/cancel.ts";
import { help } from "./gpu/help.ts";
import { logs } from "./gpu/logs.ts";
import { quota } from "./gpu/quota.ts";
import { run } from "./gpu/run.ts";
import { status } from "./gpu/status.ts";
import { who } from "./gpu/who.ts";
import { whyPending } from "./gpu/why-pending.ts";

export const handlers: Handlers = { commands: [run, status, whyPending, who, quota, logs, cancel, help], buttons };
