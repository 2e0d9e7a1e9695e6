import { audit } from "./admin/audit.ts";
import { bundle } from "./admin/bundle.ts";
import { doctor } from "./admin/doctor.ts";
import { evict } from "./admin/evict.ts";
import { groupAdd } from "./admin/group-add.ts";
import { groupList } from "./admin/group-list.ts";
import { groupRemove } from "./admin/group-remove.ts";
import { incidents } from "./admin/incidents.ts";
import { maintenance } from "./admin/maintenance.ts";
import { setup } from "./admin/setup.ts";
import { buttons } from "./buttons.ts";
import type { Handlers } from "./command.ts";
import { apply } from "./gpu/apply.ts";
import { cancel } from "./gpu/cancel.ts";
import { cleanup } from "./gpu/cleanup.ts";
import { remove } from "./gpu/delete.ts";
import { dev } from "./gpu/dev.ts";
import { events } from "./gpu/events.ts";
import { exec } from "./gpu/exec.ts";
import { extend } from "./gpu/extend.ts";
import { files } from "./gpu/files.ts";
import { help } from "./gpu/help.ts";
import { logs } from "./gpu/logs.ts";
import { problem } from "./gpu/problem.ts";
import { quota } from "./gpu/quota.ts";
import { report } from "./gpu/report.ts";
import { run } from "./gpu/run.ts";
import { runs } from "./gpu/runs.ts";
import { secret } from "./gpu/secret.ts";
import { services } from "./gpu/services.ts";
import { status } from "./gpu/status.ts";
import { test } from "./gpu/test.ts";
import { token } from "./gpu/token.ts";
import { usage } from "./gpu/usage.ts";
import { who } from "./gpu/who.ts";
import { whyPending } from "./gpu/why-pending.ts";

export const handlers: Handlers = {
  commands: [
    run,
    test,
    dev,
    exec,
    files,
    report,
    status,
    runs,
    whyPending,
    who,
    quota,
    logs,
    events,
    services,
    secret,
    token,
    cancel,
    extend,
    usage,
    cleanup,
    apply,
    remove,
    problem,
    help,
  ],
  staffCommands: [setup, groupAdd, groupRemove, groupList, audit, doctor, incidents, maintenance, evict, bundle],
  buttons,
};
