export const transfers = {
  "copy.help": "Copy a file or folder to or from your group's volume (:PATH), or from a run's results (RUN:PATH)",
  "copy.done": "Copied {files, plural, one{# file} other{# files}} ({size}) to `{path}`.",
  "copy.oneSide":
    "One side has to be on this machine, and the other marked with a colon: `:/data/PATH` for your group's volume, or `RUN:PATH` for a run's results. Write a local name that has a colon as `./a:b`.",
  "copy.noPipe": "Give a path for each side. I do not copy from standard input or to standard output.",
  "copy.notToRun": "A run's results can only be copied from. Copy to `:/data/`, which all your group's runs see.",
  "copy.notARun": "`{name}` is not a run of mine, so it has no results here. `gpu runs` lists the runs.",
  "copy.onlyOutput":
    "Of a run I can copy only what is in its `/output`, as in `{id}:model.pt`. Have it write the file there, or under `/data`.",
  "copy.nothingAt": "Your group's volume has nothing at `{path}`. `gpu files` shows what it has.",
  "copy.noResults": "I have no results of `{id}`: it wrote nothing to `/output`, or they are no longer kept.",
  "copy.noResultsYet": "`{id}` has no such results yet. `gpu wait {id}` waits for its end.",
  "copy.notInResults": "`{path}` is not among the results of `{id}`, which are {files}.",
  "copy.notKept":
    "I did not keep {count, plural, one{# file} other{# files}} of these results, for being too large or too many. Only a group's volume holds them all; staff can give you one with `storage`.",
  "copy.notHere": "This machine has nothing at `{path}`. Check the path.",
  "copy.notAFile": "`{path}` is neither an ordinary file nor a folder. Give another path.",
  "copy.localFailed":
    "That failed on this machine: `{detail}`. Check the path, its permissions and the room on the disk.",
  "copy.clash":
    "A file and a folder would both be `{path}`, so I copied nothing. Move away the one that is there, or give another target.",
  "copy.noRoom":
    "That does not fit on your group's volume, which has {free} free. Delete something with `gpu files`, or ask staff for more.",
  "copy.garbled":
    "What arrived does not match its checksum, so I kept none of it. Repeat the command when nothing writes to the file.",
  "copy.broken": "The connection broke during the copy. No half file is left. Repeat the command.",
  "copy.shrank":
    "`{path}` became shorter while I read it, so I copied nothing. Repeat the command when nothing writes to it.",
  "copy.needsLength": "Send the archive as the request's body, with a Content-Length.",
  "copy.kubeconfig":
    "`{name}` is a kubeconfig, which is a key to the cluster. It has not left this machine, and I never need one. Move it elsewhere, and repeat the command.",
  "skipped.link": "Left out, as links to something that is not copied: {names}. Copy what they lead to by itself.",
  "skipped.special": "Left out, as neither ordinary files nor folders: {names}.",
  "skipped.name": "Left out, since I cannot use their names on this machine: {names}. Rename them.",
  "skipped.secret":
    "Left out, since they hold a colleague's secret, or I can no longer tell: {names}. The colleague can copy them, and `gpu files` fetches a small one masked.",
  "skipped.credentials":
    "Left out, since your whole group could read them: {names}. Save passwords with `gpu secret`, and give settings with `--env`.",
  "folder.isHome":
    "`{path}` holds your home folder, with its keys and passwords, so I sent nothing. Give your project's folder.",
  "folder.empty": "`{name}` has no file to send. Check the path, and its `.gitignore`.",
  "folder.fileTooLarge":
    "`{name}` has {size}, and a command takes {max} at most. Copy it to your group's volume with `gpu cp FILE :/data/`.",
  "folder.tooLarge": "`{name}` has {size} to send, and I take {max} at most. Its largest files:",
  "folder.tooMany": "`{name}` has {count} files to send, and I take {max} at most. Most of them are in:",
  "folder.useVolume":
    "Name what is not needed in `.gitignore`, and `git rm --cached` it if it is committed. Copy data once with `gpu cp PATH :/data/`, where every run finds it.",
  "folder.askForVolume":
    "Name what is not needed in `.gitignore`, and `git rm --cached` it if it is committed. Or use `--repo`, or ask staff for `storage`, with which a folder may have 100 MB.",
  "folder.inYaml": "The Job unpacks `{name}` from your group's volume, where I keep it only for a while.",
} as const;
