import { admission } from "./admission.ts";
import { apply } from "./apply.ts";
import { chat } from "./chat.ts";
import { course } from "./course.ts";
import { diagnosis } from "./diagnosis.ts";
import { doctor } from "./doctor.ts";
import { failures } from "./failures.ts";
import { handIn } from "./hand-in.ts";
import { house } from "./house.ts";
import { incidents } from "./incidents.ts";
import { operator } from "./operator.ts";
import { placement } from "./placement.ts";
import { setup } from "./setup.ts";

export const ru = {
  ...admission,
  ...apply,
  ...chat,
  ...course,
  ...diagnosis,
  ...doctor,
  ...failures,
  ...handIn,
  ...house,
  ...incidents,
  ...operator,
  ...placement,
  ...setup,
};
