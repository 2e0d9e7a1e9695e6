import { spawnSync } from "node:child_process";
import { mkdtempSync, rmdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Mounts a tmpfs for one test, or skips the test with a note where that is not allowed. */
export function smallDisk(megabytes, { skip, task }) {
  const path = mkdtempSync(join(tmpdir(), "gpubot-disk-"));
  if (spawnSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m`, "tmpfs", path]).status !== 0) {
    rmdirSync(path);
    console.warn(`Skipping "${task.name}": it mounts a small disk, which needs Linux and root.`);
    skip();
  }
  onTestFinished(() => {
    spawnSync("umount", ["--lazy", path]);
    rmdirSync(path);
  });
  const filler = join(path, "filler");
  const free = () => statfsSync(path).bavail * statfsSync(path).bsize;
  return {
    path,
    free,
    /** Takes all the room that is left, as another program's file would. */
    fill: (file = filler) => {
      try {
        writeFileSync(file, Buffer.alloc(free()));
      } catch (error) {
        // A running Valkey may take the last block first.
        if (error.code !== "ENOSPC") throw error;
      }
    },
    unfill: () => rmSync(filler),
  };
}
