import { chat } from "./chat.ts";
import { diagnosis } from "./diagnosis.ts";
import { operator } from "./operator.ts";

export const en = { ...chat, ...diagnosis, ...operator };
