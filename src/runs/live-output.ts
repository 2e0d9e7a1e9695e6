import type { RunSpec } from "../domain/run-spec.ts";
import type { PodPart } from "./pod-part.ts";

const ENV = [
  // Python holds back 8 KiB of what it prints to a pipe.
  { name: "PYTHONUNBUFFERED", value: "1" },
  // containerd holds text back until a newline, which tqdm writes before each redraw of a bar at this position.
  { name: "TQDM_POSITION", value: "-1" },
  // Each redraw is then a line of the log, and there would be ten a second.
  { name: "TQDM_MININTERVAL", value: "2" },
];

/** Makes a program's figures and bars reach its log as they are printed. A shell has a terminal, and needs none of it. */
export const liveOutputPart = ({ purpose }: RunSpec): PodPart => (purpose ? {} : { env: ENV });
