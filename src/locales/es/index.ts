import { admission } from "./admission.ts";
import { chat } from "./chat.ts";
import { diagnosis } from "./diagnosis.ts";
import { failures } from "./failures.ts";
import { operator } from "./operator.ts";
import { placement } from "./placement.ts";

export const es = { ...admission, ...chat, ...diagnosis, ...failures, ...operator, ...placement };
