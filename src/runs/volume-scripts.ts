import { RESULT_LIMITS } from "../domain/run.ts";
import { OWN_FOLDER, PARTS_FOLDER, RUNS_FOLDER, type VolumeEntry, type VolumeListing } from "../domain/storage.ts";
import { SECOND } from "../util/duration.ts";
import { PACK } from "./packing.ts";
import { shell } from "./shell.ts";

// These scripts work on a mounted volume, with BusyBox or GNU tools. They get users' text only as arguments.

/** The exit codes by which a script refuses. */
export const REFUSALS = {
  missing: 64,
  outside: 65,
  exists: 66,
  notFolder: 67,
  clash: 68,
  noRoom: 69,
  garbled: 70,
} as const;
/** A script prints this line to standard error when `tar` fails, since the pipeline around it goes on. */
export const TAR_FAILED = "gpubot: tar failed";

export const MAX_LISTED = 5000;
/** Measuring folders stops after this many seconds, since a data set may have millions of files. */
const MEASURING = 10;

const COMMON = `root=$(cd -P "$1" && pwd) path=$3 || exit
target=$root\${path:+/$path}
inside() { case $(readlink -f "$1") in "$root" | "$root"/*) ;; *) exit ${REFUSALS.outside} ;; esac; }
there() { [ -e "$1" ] || [ -L "$1" ]; }
nearest=\${target%/*}
until [ -z "$path" ] || there "$nearest"; do nearest=\${nearest%/*}; done
[ -z "$path" ] || inside "$nearest"`;

/** A name cannot hold a slash, so a slash and a line feed end each record. */
const LOOK = `there "$target" || exit ${REFUSALS.missing}
used() { for g in "$1"/* "$1"/.[!.]*; do there "$g" && { [ "$g" != "$1/output" ] || used "$g"; } && return; done; false; }
entries() {
  n=0
  for f in ./* ./.[!.]* ./..?*; do
    there "$f" && [ "$f" != ./lost+found ] || continue
    case $path$f in ${RUNS_FOLDER}./*) [ ! -d "$f" ] || used "$f" || continue ;; esac
    [ $((n += 1)) -gt ${MAX_LISTED} ] || printf '%s\\0' "$f"
  done
}
if [ "$4" = follow ]; then inside "$target"; follow=-L; else follow=; fi
there "$target" && stat $follow -c 'self %f %s %Y /' "$target" || exit ${REFUSALS.missing}
df -Pk "$root" | { read -r _; read -r _ _ _ free _; echo "free $free /"; }
[ -d "$target" ] && { [ "$follow" ] || [ ! -L "$target" ]; } || exit 0
cd "$target" || exit
entries >/dev/null; echo "count $n /"
entries | xargs -0 -r stat -c 'entry %f %s %Y %n/'
entries | xargs -0 -r sh -c 'for f; do [ -L "$f" ] || [ ! -d "$f" ] || printf "%s/\\0" "$f"; done' sh |
  timeout ${MEASURING} xargs -0 -r du -sk
exit 0`;

const READ = `inside "$target"; head -c ${RESULT_LIMITS.bytes + 1} <"$target"`;

const PACK_FOLDER = `${PACK}
inside "$target"; cd "$target" && pack .`;

/** Standard input never ends, so this reads exactly `$4` bytes. BusyBox's `head` would take them one at a time. */
const TAKE = `dd bs=65536 iflag=fullblock,count_bytes count="$4" 2>/dev/null`;

/** The file gets its name only once it is whole. Any user of the group's images may change it. */
const WRITE = `umask 0
[ -d "$nearest" ] || exit ${REFUSALS.notFolder}
part=\${target%/*}/.gpubot-upload-$$
mkdir -p "\${target%/*}" || exit
trap 'rm -f "$part"' EXIT; trap exit HUP TERM PIPE
rm -f "$part"
${TAKE} | { cat >"$part" || { cat >/dev/null; false; }; } && [ "$(stat -c %s "$part")" = "$4" ] || exit 1
[ ! -d "$target" ] || exit ${REFUSALS.exists}
if [ "$5" = replace ]; then mv -f "$part" "$target"; exit; fi
there "$target" || mv -n "$part" "$target" || exit
[ ! -e "$part" ] || exit ${REFUSALS.exists}`;

const REMOVE = `[ "$path" ] && there "$target" || exit ${REFUSALS.missing}
rm -rf "$target"`;

/** Prints the kibibytes, unless counting them would keep a copy waiting. */
const MEASURE = `there "$target" || exit ${REFUSALS.missing}
inside "$target"; [ -d "$target" ] || [ -f "$target" ] && [ -r "$target" ] || exit 1
timeout 2 du -skH "$target"; exit 0`;

/** Copies its input to its output and to descriptor 3. BusyBox's `tee` would do that a kilobyte at a time. */
const BOTH = `both() {
  spool=/dev/shm/.gpubot-$$
  while dd bs=1048576 count=4 iflag=fullblock of=$spool 2>/dev/null && [ -s $spool ]; do
    cat $spool >&3 & cat $spool && wait $! && rm $spool || break
  done
  rm -f $spool
}`;

/**
 * Prints an archive of a folder as `.`, or of one file. Its MD5 goes to standard error. One file is read twice, which is
 * quicker and shows if it changes meanwhile. A folder is not, since some log in it may be growing.
 */
const GET = `${BOTH}
archive() { tar cf - "$@" || echo '${TAR_FAILED}' >&2; }
inside "$target"; target=$(readlink -f "$target")
if [ ! -d "$target" ]; then
  cd "\${target%/*}" || exit
  archive "./\${target##*/}" | md5sum >&2 & archive "./\${target##*/}"; wait; exit
fi
cd "$target" && set -- . || exit
[ "$path" ] || set -- --exclude=./lost+found --exclude=./${OWN_FOLDER} .
{ archive "$@" | both 3>&1 >&4 | md5sum >&2; } 4>&1`;

/** Calls `$1` for each pair of paths at which two trees are not both folders. */
const MERGE = `is_folder() { [ -d "$1" ] && [ ! -L "$1" ]; }
merge() {
  if is_folder "$2" && is_folder "$3"; then
    for f in "$2"/* "$2"/.[!.]* "$2"/..?*; do ! there "$f" || merge "$1" "$f" "$3/\${f##*/}"; done
  else "$@" || exit; fi
}
fits() {
  ! there "$2" || { ! is_folder "$1" && ! is_folder "$2"; } || { printf %s "\${2#"$root"/}"; exit ${REFUSALS.clash}; }
}
move() { [ ! -L "$2" ] || rm -f "$2"; mv -f "$1" "$2"; }`;

/**
 * Takes an archive of `$4` bytes that holds `$6`, and then its MD5. It unpacks into the part `$5`, moves that into place
 * if the sums agree, and prints where. `$7` is a `Placing`. Parts that have lain for a day are from pods that died.
 */
const PUT = `${BOTH}
${MERGE}
umask 0
[ -z "$path" ] || [ -d "$nearest" ] || exit ${REFUSALS.notFolder}
if [ -d "$target" ]; then inside "$target"; target=$(readlink -f "$target"); [ "$7" = contents ] || target=$target/$6
elif [ "$7" = into ]; then ! there "$target" || exit ${REFUSALS.notFolder}; target=$target/$6; fi
part=$root/${PARTS_FOLDER}/$5
for old in "\${part%/*}"/*; do [ ! -e "$old" ] || [ "$(find "$old" -mmin -1440 | head -n 1)" ] || rm -rf "$old"; done 2>/dev/null
free=$(df -Pk "$root" | { read -r _; read -r _ _ _ free _; echo "$free"; })
[ "\${free:-0}" = 0 ] || [ $((free * 1024)) -ge "$4" ] || { echo $((free * 1024)); exit ${REFUSALS.noRoom}; }
trap 'rm -rf "$part"' EXIT; trap exit HUP TERM PIPE
mkdir -p "$part" || exit
unpack() { tar xmof - -C "$part" && cat >/dev/null || { echo '${TAR_FAILED}'; rm -rf "$part"; }; }
sum=$({ ${TAKE} | both | unpack >&2; } 3>&1 | md5sum)
read -r sent && [ "$sent" = "\${sum%% *}" ] && there "$part/$6" || exit ${REFUSALS.garbled}
merge fits "$part/$6" "$target"
mkdir -p "\${target%/*}" || exit
merge move "$part/$6" "$target"
target=\${target#"$root"}; printf %s "\${target#/}"`;

/** Marks a file as used now, if it has the SHA-256 `$4`. */
const RENEW = `[ -f "$target" ] && sha256sum <"$target" | grep -q "^$4" && touch "$target" || exit ${REFUSALS.missing}`;

const SCRIPTS = {
  look: LOOK,
  read: READ,
  pack: PACK_FOLDER,
  write: WRITE,
  remove: REMOVE,
  measure: MEASURE,
  get: GET,
  put: PUT,
  renew: RENEW,
};
export type Operation = keyof typeof SCRIPTS;

/** `path` is relative to `root`, and has no `..`. The operation's name is passed so that a process list shows it. */
export const volumeCommand = (root: string, operation: Operation, path: string, ...args: readonly string[]): string[] =>
  shell(`${COMMON}\n${SCRIPTS[operation]}`, root, operation, path, ...args);

const KINDS: Readonly<Record<number, VolumeEntry["kind"]>> = { 4: "folder", 8: "file", 10: "link" };

/** Parses what `look` prints, with the newest entry first. Returns undefined if that is no listing. */
export function parseListing(text: string): VolumeListing | undefined {
  const entries = new Map<string, VolumeEntry>();
  const figures = new Map<string, number>();
  let self: VolumeEntry | undefined;
  for (const record of text.split("/\n")) {
    const [, label, mode = "", size, seconds, name = ""] =
      /^(self|entry) ([\da-f]+) (\d+) (-?\d+) (?:\.\/)?(.*)$/s.exec(record) ?? [];
    const kind = KINDS[Number.parseInt(mode, 16) >> 12] ?? "other";
    const entry = {
      name,
      kind,
      size: kind === "folder" ? undefined : Number(size),
      changedAt: Number(seconds) * SECOND,
    };
    if (label === "self") self = entry;
    if (label === "entry") entries.set(name, entry);
    const [, figure, value] = /^(free|count) (\d+) $/.exec(record) ?? [];
    if (figure) figures.set(figure, Number(value));
    const [, kibibytes, measured] = /^(\d+)\t\.\/(.*)$/s.exec(record) ?? [];
    const folder = measured === undefined ? undefined : entries.get(measured);
    if (folder) entries.set(folder.name, { ...folder, size: Number(kibibytes) * 1024 });
  }
  const free = figures.get("free");
  return (
    self && {
      self,
      entries: [...entries.values()].toSorted((a, b) => b.changedAt - a.changedAt),
      count: figures.get("count") ?? 0,
      free: free === undefined ? undefined : free * 1024,
    }
  );
}
