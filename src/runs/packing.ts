import { dirname } from "node:path/posix";
import { quote } from "shlex";
import { type LeftOut, RESULT_LIMITS } from "../domain/run.ts";
import { sum } from "../util/collections.ts";
import { isSafePath, type NamedFile } from "../util/files.ts";

// Files are packed as text, since a container's log carries nothing else intact.

export const PACKED_TEXT_BYTES = 11 * 2 ** 20;
const MAX_NAMED = 10;

/** Defines `pack PATH`, which prints a file, or a folder's files, as far as the limits allow. Links are skipped. */
export const PACK = `pack() {
  root=\${1%/}; [ -d "$1" ] || root=\${1%/*}
  room=${RESULT_LIMITS.bytes} slots=${RESULT_LIMITS.files} left=0
  echo begin; walk "\${1%/}"; echo "end $left"
}
walk() {
  if [ -L "$1" ]; then return
  elif [ -d "$1" ]; then for f in "$1"/* "$1"/.[!.]*; do walk "$f"; done
  elif [ ! -f "$1" ]; then return
  elif [ $slots = 0 ] && [ $left -ge ${MAX_NAMED} ]; then left=$((left + 1))
  else
    size=$([ -r "$1" ] && { stat -c %s "$1" 2>/dev/null || wc -c <"$1"; }) name=$(printf %s "\${1#"$root"/}" | base64 -w 0)
    if [ $slots -gt 0 ] && [ -n "$size" ] && [ "$size" -le $room ]; then
      slots=$((slots - 1)) room=$((room - size))
      echo "file $size $name"; base64 -w 16000 <"$1"
    else
      left=$((left + 1)); [ $left -gt ${MAX_NAMED} ] || echo "left \${size:-0} $name"
    fi
  fi
}`;

export interface PackedFiles {
  readonly files: readonly NamedFile[];
  readonly leftOut: LeftOut;
}

const HEADER = /(?<![^\n])(file|left|end) {1,20}(\d{1,15}) ?(\S{0,6000})(?![^\n])/g;
/** This limit is far above what `pack` prints. */
const MAX_HEADERS = 1000;

/** A log may have lost its start to rotation, or its end to a kill. Only files of the announced length are kept. */
export function unpack(text: string): PackedFiles {
  const headers: RegExpExecArray[] = [];
  for (const header of text.matchAll(HEADER)) if (headers.push(header) === MAX_HEADERS) break;
  const begun = /(?<![^\n])begin\n/.test(text.slice(0, headers[0]?.index));
  const files: NamedFile[] = [];
  const left: LeftOut["files"] = [];
  let [room, named, unnamed] = [RESULT_LIMITS.bytes, 0, NaN];
  for (const [at, { 0: header, 1: kind, 2: digits, 3: encoded = "", index }] of headers.entries()) {
    const size = Number(digits);
    if (kind === "end") {
      unnamed = size - named;
      continue;
    }
    if (kind === "left") named++;
    const name = Buffer.from(encoded, "base64").toString();
    const data = Buffer.from(text.slice(index + header.length, headers[at + 1]?.index), "base64");
    // The user's image printed this, so the limits are checked again.
    const fits = size <= room && files.length < RESULT_LIMITS.files;
    if (kind === "file" && data.length === size && fits && isSafePath(name)) {
      files.push({ name, data });
      room -= size;
    } else left.push({ name: name.slice(0, 100), size });
  }
  const count = left.length + Math.max(0, unnamed || 0);
  return { files, leftOut: { files: left.slice(0, MAX_NAMED), count, cut: !begun || Number.isNaN(unnamed) } };
}

/** Adds one more pod's files under `folder`, as far as the limits allow. */
export function merged(soFar: PackedFiles, { files, leftOut }: PackedFiles, folder: string): PackedFiles {
  const kept = [...soFar.files];
  const left: LeftOut["files"] = [];
  let room = RESULT_LIMITS.bytes - sum(kept, ({ data }) => data.length);
  for (const file of files) {
    const [name, size] = [folder + file.name, file.data.length];
    const fits = size <= room && kept.length < RESULT_LIMITS.files && !kept.some((one) => one.name === name);
    if (fits) {
      kept.push({ ...file, name });
      room -= size;
    } else left.push({ name, size });
  }
  const named = [...left, ...leftOut.files.map(({ name, size }) => ({ name: folder + name, size }))];
  return {
    files: kept,
    leftOut: {
      files: [...soFar.leftOut.files, ...named].slice(0, MAX_NAMED),
      count: soFar.leftOut.count + left.length + leftOut.count,
      cut: soFar.leftOut.cut || leftOut.cut,
    },
  };
}

/** Returns a script for the standard input of `sh`, which writes the files into its working folder. */
export function unpacking(files: readonly NamedFile[]): string {
  const steps = files.map(({ name, data }) => {
    const path = quote(`./${name}`);
    const lines = Buffer.from(data)
      .toString("base64")
      .replaceAll(/.{4096}/g, "$&\n");
    return `mkdir -p ${quote(`./${dirname(name)}`)}\nbase64 -d >${path} <<'.'\n${lines}\n.\nchmod +x ${path}\n`;
  });
  return `set -e\n${steps.join("")}exit\n`;
}
