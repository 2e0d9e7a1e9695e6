import type { GroupDirectory } from "../controllers/group-directory.ts";
import type { Services } from "../controllers/services.ts";
import type { ServerAdmin } from "../domain/chat-server.ts";
import type { Evidence } from "../incidents/incident.ts";

/** The services of a process that answers users. */
export interface AppServices extends Services {
  readonly directory: GroupDirectory;
  readonly server: ServerAdmin;
  /** This knows the open incidents' faults even while the store is down. */
  readonly alerts: { activeFaults(): Promise<Evidence[]> };
}
