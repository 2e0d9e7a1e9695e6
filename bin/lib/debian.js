// What a real node needs from the system's own packages.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onPath } from "./programs.js";

export const cniFolder = () =>
  ["/usr/lib/cni", "/usr/libexec/cni", "/opt/cni/bin"].find((folder) => existsSync(join(folder, "bridge")));

/** A dynamic program names its loader near its start, and cannot run in an image that has no libraries. */
export const staticBusybox = () =>
  onPath("busybox").find((file) => !readFileSync(file).subarray(0, 2048).includes("/ld-"));

/** The Debian packages that are yet to be installed. */
export function missingPackages() {
  const found = {
    containerd: onPath("containerd")[0],
    runc: onPath("runc")[0],
    "containernetworking-plugins": cniFolder(),
    "busybox-static": staticBusybox(),
    "python3-pip": existsSync("/usr/lib/python3/dist-packages/pip"),
    iproute2: onPath("ip")[0],
    "util-linux": onPath("unshare")[0] && onPath("setpriv")[0],
  };
  return Object.entries(found).flatMap(([name, path]) => (path ? [] : [name]));
}
