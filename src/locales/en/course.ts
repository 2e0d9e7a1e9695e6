export const course = {
  "upload.tooLarge":
    "`{name}` holds more than the {most} that I can take here. Leave out what is not needed, such as built programs, data or repeated output.",
  "upload.tooMany": "`{name}` holds more than {most} files. Zip only what is needed.",
  "upload.empty": "`{name}` is empty. Save it and attach it again.",
  "upload.onlyZip": "I cannot unpack `{name}`. Make a `.zip` instead.",
  "upload.brokenZip":
    "I cannot unpack `{name}`: it is damaged, has a password, or is no zip. Zip the folder again, without a password.",
  "upload.badPath":
    "I cannot take the path `{name}`: it leaves the folder, is a link, is there twice, or is over 255 bytes long. Remove or rename it.",
  "upload.kubeconfig":
    "⚠️ `{name}` is a kubeconfig, which is a key to the cluster. I have not used or kept it, and I never need one. It has reached Discord's servers, so ask staff to replace its token.",
  "upload.unfetched": "I could not fetch `{name}` from Discord. Send the command again.",
  "feature.off":
    "`/gpu {feature}` is switched off for your group. Staff can add `{feature}` to `features` in the settings.",
  "feature.forbidden":
    "The cluster does not let me do that in `{namespace}`. Staff can see what is missing with `gpubot check`.",
  "command.test": "Check a GPU: its model, memory, driver and CUDA version",
  "command.dev": "Open a shell pod for a limited time, to use with /gpu exec",
  "command.exec": "Run a command in your shell or a running pod, with files in and out",
  "command.report": "The hand-in table: a profiled run beside GPGPU-Sim and Accel-Sim",
  "option.file": "A .cu, .py, .sh or .zip to compile and run (1 MB at most)",
  "option.profile": "Run it a second time under Nsight Compute, for /gpu report",
  "option.preset": "An image or a preset (default cuda)",
  "option.fileIn": "A file or zip to put in the working folder",
  "option.execCommand": "Such as: nvcc -o add add.cu && ./add",
  "option.get": "A file or folder to bring back afterwards",
  "option.execIn": "Where: a run, or something applied (default: your shell)",
  "option.wait": "How long to wait for it (default 1m, 10m at most)",
  "option.profiled": "A run sent with profile (default: your newest)",
  "option.gpgpuSim": "What GPGPU-Sim printed, as a file",
  "option.accelSim": "What Accel-Sim printed, as a file",
  "option.kernel": "The kernel's name, if there are several",
  "button.results": "Results",
  "invalid.profile":
    "**profile**: I need to know what to profile. Attach a `file`, or give a `command`. Example: `command:./matmul`",
  "source.noStart":
    "I cannot tell what to run of {files}. By myself I start a `run.sh` or `main.py`, a single script, or CUDA files with one `main`. Otherwise give a `command`. Example: `make && ./matmul`",
  "source.badName": "nvcc cannot compile a file named `{name}`. Rename it without dollar signs, commas and quotes.",
  "source.expired": "I no longer have `{name}`: I keep files for {kept} at most. Attach it again.",
  "fact.file": "File",
  "purpose.test": "GPU test",
  "purpose.dev": "shell",
  "card.compiler": "What the compiler says",
  "card.shellOpen":
    "The shell is open. Use `/gpu exec` in the thread of this card, or anywhere in this channel with `run:{id}`.",
  "ended.notCompiled": "Failed: it did not compile, so nothing ran. Mend the first error and send it again.",
  "ended.idle": "The shell closed after {took}, because nothing was running in it.",
  "gpuTest.works": "The GPU answers",
  "gpuTest.gpu": "`{model}` · memory {memory} · driver {driver}",
  "gpuTest.cuda": "The newest CUDA that this driver supports is **{cuda}**. Choose images of that version or older.",
  "results.title": "Results of {id}",
  "results.leftOut":
    "Left out: {files}. I bring back {bytes} and {most} files at most, so compress large ones or write less.",
  "results.cut": "I could not read all the files back from the node, so some may be missing.",
  "results.noShell":
    "My helper needs a shell and cannot start in this image, so files in `/output` do not come back. The program is not affected.",
  "results.expired":
    "Those files are gone: I keep them for {kept} at most. The message in which I posted them still has them.",
  "dev.title": "The shell of {id}",
  "dev.how":
    "Try `/gpu exec command:nvidia-smi`. Each command starts afresh in `/work`, where your files stay. In a thread, the whole group sees the answers.",
  "dev.files": "`file` puts a file in, and `get` brings one back.",
  "dev.closes":
    "It closes after {idle} with nothing running, or at its time limit, and its files go with it. When you are done, press Cancel on its card to free the GPU.",
  "exec.title": "In {name}",
  "exec.copied": "Copied in: {files}.",
  "exec.ended": "Exit code {exitCode}.",
  "exec.stillRuns":
    "It had not ended after {waited}, so I stopped listening; it may still be running. Wait longer with `time`, or use `/gpu run` for long work.",
  "exec.nothingAt": "There is no file at `{path}`.",
  "exec.sayWhat": "Give a `command`, a `file` to put in, or a path to `get`. Example: `command:nvidia-smi`",
  "exec.noShell":
    "Your group has no open shell. Open one with `/gpu dev`, or name something that is running with `run`.",
  "exec.notRunning": "`{name}` is not running, so there is nothing to enter. `/gpu status` shows how it stands.",
  "exec.notMine": "I did not make `{name}`, and I only enter pods that I made. Use `kubectl exec`.",
  "exec.failed": "I could not run that in `{name}`: `{detail}`",
  "exec.notCopied": "I could not write the file into the pod's working folder, so I ran nothing: `{detail}`",
  "report.notEnded": "`{id}` has not ended yet. Ask again when I have pinged you.",
  "report.notRun": "`{name}` is not a run of mine. Send the program with `/gpu run` and `profile:True`.",
  "status.loads": "CPU and memory in use",
  "status.load": "{name} · CPU {cpu} · memory {memory}",
  "help.test": "`/gpu test`: see that a GPU answers, and which it is",
  "help.file": "`/gpu run image:cuda file:vector_add.cu`: compile and run a `.cu`, or a `.py`, `.sh` or zip",
  "help.results": "What your program writes to `/output` is posted here when it ends.",
  "help.report": "`/gpu report`: the hand-in table, from a run sent with `profile:True`",
  "help.dev": "`/gpu dev`: a shell pod, in which `/gpu exec` runs your commands",
  "help.exec": "`/gpu exec`: a command in a pod that is running",
} as const;
