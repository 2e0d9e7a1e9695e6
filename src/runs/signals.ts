import { shell } from "./shell.ts";

/**
 * A shell with no trap dies of SIGTERM without passing it on, so what it has started is
 * signalled and waited for first. No other process is: a trainer needs its workers while it saves, and the `tee` behind
 * it.
 *
 * The shells are paused until the hook is over. If the container ends together with its hook, containerd may fail the
 * stop, and the kubelet then keeps the pod for the whole grace period.
 */
const signalPastShells = (isProgram: string): string => `stat() { { read -r line <"/proc/$1/stat"; } 2>/dev/null; }
untrapped() { stat "$1" && set -- \${line##*) } && [ $((\${32} & 16384)) = 0 ]; }
deaf() { untrapped "$1" && case $line in *\\(sh\\)* | *\\([bd]ash\\)* | *\\(ash\\)* | *.sh\\)*) ;; *) false ;; esac; }
filter() { [ -p /proc/$1/fd/0 ] && untrapped $1; }
pids= shells=
for path in /proc/[0-9]*; do
  pid=\${path#/proc/}
  ${isProgram} && stat $pid && set -- \${line##*) } && [ $2 != $$ ] &&
    deaf $2 && ! deaf $pid && ! filter $pid && pids="$pids $pid" shells="$shells $2"
done
[ "$pids" ] || exit 0
exec >/dev/null 2>&1
kill -STOP $shells
kill $pids
for pid in $pids; do while stat $pid && [ "\${line##*) Z}" = "$line" ]; do sleep 0.1 || sleep 1; done; done
{ sleep 1; kill $shells; kill -CONT $shells; } &`;

const IN_THIS_CONTAINER = '[ "$path/ns/mnt" -ef /proc/$$/ns/mnt ]';

/** This is the program's preStop hook. */
export const SIGNAL_PAST_SHELLS = shell(signalPastShells(IN_THIS_CONTAINER));

/** Stops the pod's other containers from within, as the kubelet would. A container's first process has no parent. */
export const STOP_OTHERS = `(${signalPastShells(`! ${IN_THIS_CONTAINER}`)}
)
for path in /proc/[0-9]*; do
  read -r line <"$path/stat" && set -- \${line##*) } && [ $2 = 0 ] && [ $path != /proc/1 ] && ! ${IN_THIS_CONTAINER} &&
    kill \${path#/proc/}
done`;
