import { chat } from "./chat.ts";
import { diagnosis } from "./diagnosis.ts";
import { operator } from "./operator.ts";

export const es = { ...chat, ...diagnosis, ...operator };
