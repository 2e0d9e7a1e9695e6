import { nodeGroupsIn } from "../../snapshot/cluster-autoscaler.ts";
import { conditionOf, createdAt, holds } from "../../snapshot/objects/common.ts";
import { lastSeenAt } from "../../snapshot/objects/event.ts";
import { groupBy } from "../../util/collections.ts";
import { MINUTE } from "../../util/duration.ts";
import type { Sighting } from "../incident.ts";
import { type Detector, FIRST_MINUTES } from "../observation.ts";

/** Karpenter tries a sold-out type again after three minutes, and reports it each time. */
const SHORTAGE_STANDS = 5 * MINUTE;

export const autoscalersFailing: Detector = ({ snapshot, memory, delays }) => {
  const claims = groupBy(snapshot.of("NodeClaim").all(), ({ metadata }) => metadata.labels["karpenter.sh/nodepool"]);
  const pools = snapshot
    .of("NodePool")
    .all()
    .map((pool) => {
      const { name } = pool.metadata;
      const own = claims.get(name) ?? [];
      const lastLaunch = Math.max(0, ...own.filter((claim) => holds(claim, "Launched")).map(createdAt));
      const unready =
        pool.status.conditions.find(
          ({ type, status }) => status === "False" && /Ready$|^ValidationSucceeded$/.test(type) && type !== "Ready",
        ) ?? pool.status.conditions.find(({ type, status }) => type === "Ready" && status === "False");
      const unlaunched = own
        .filter((claim) => createdAt(claim) >= lastLaunch && !holds(claim, "Launched"))
        .map((claim) => conditionOf(claim, "Launched"))
        .find((launch) => launch?.reason && launch.reason !== "AwaitingReconciliation");
      const shortage = snapshot
        .of("Event")
        .in("default")
        .find((event) => {
          const at = lastSeenAt(event);
          return (
            event.reason === "InsufficientCapacityError" &&
            event.involvedObject.name.startsWith(`${name}-`) &&
            at > lastLaunch &&
            snapshot.now - at < SHORTAGE_STANDS
          );
        });
      const starting =
        !memory.everWell(`pool/${name}`, !unready) && snapshot.now - createdAt(pool) < FIRST_MINUTES.component;
      return { name, error: unready ?? unlaunched ?? shortage, starting };
    });
  const groups = nodeGroupsIn(snapshot).map(({ name, scaleUp: { status, backoffInfo } }) => ({
    name,
    error:
      status === "Backoff"
        ? { reason: backoffInfo?.errorCode ?? status, message: backoffInfo?.errorMessage }
        : undefined,
    starting: false,
  }));
  return [...pools, ...groups].flatMap(({ name, error, starting }): Sighting[] =>
    error
      ? [
          {
            code: "autoscaler-failing",
            subject: name,
            detail: `${error.reason}: ${error.message ?? ""}`,
            pendingFor: delays.faultAfter,
            concerns: "those-waiting",
            explained: starting,
          },
        ]
      : [],
  );
};
