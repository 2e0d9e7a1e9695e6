import { admission } from "./admission.ts";
import { chat } from "./chat.ts";
import { diagnosis } from "./diagnosis.ts";
import { doctor } from "./doctor.ts";
import { failures } from "./failures.ts";
import { house } from "./house.ts";
import { incidents } from "./incidents.ts";
import { operator } from "./operator.ts";
import { placement } from "./placement.ts";

export const es = {
  ...admission,
  ...chat,
  ...diagnosis,
  ...doctor,
  ...failures,
  ...house,
  ...incidents,
  ...operator,
  ...placement,
};
