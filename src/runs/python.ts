import type { RunSpec } from "../domain/run-spec.ts";

// These programs run in a run's container, under whichever Python 3 its image has.

/** The last line of the log of a run whose packages were not installed. */
export const NOT_INSTALLED = "gpubot: the install failed";

/** The install leaves here the variables under which its packages are found, for a shell to read. */
export const INSTALLED_ENV = "/dev/shm/.gpubot-python";
export const USE_INSTALLED = `[ ! -f ${INSTALLED_ENV} ] || . ${INSTALLED_ENV}`;

/**
 * Takes the file for its variables, and then what is wanted: `project`, `notebook` or both. Packages go beside the
 * image's own, so that pip keeps its torch, and into a place that this user may write. All that pip prints is shown only
 * if it fails, since its warnings would pass for the program's.
 */
export const INSTALL = String.raw`import os, shlex, site, subprocess, sys, sysconfig, tempfile
from importlib.util import find_spec
variables, wanted = sys.argv[1], sys.argv[2:]
python = sys.executable

def export(name, value):
    os.environ[name] = value
    with open(variables, "a") as file:
        file.write("export %s=%s\n" % (name, shlex.quote(value)))

def prepend(name, folder):
    export(name, ":".join(filter(None, [folder, os.environ.get(name)])))

def project():
    try:
        import tomllib
    except ImportError:
        from pip._vendor import tomli as tomllib
    with open("pyproject.toml", encoding="utf-8-sig") as file:
        settings = tomllib.loads(file.read())
    about, poetry = settings.get("project", {}), settings.get("tool", {}).get("poetry", {})
    is_described = about or poetry or os.path.exists("setup.py")
    is_package = "build-system" in settings or "scripts" in about or "dynamic" in about or os.path.isdir("src")
    if is_described and is_package and poetry.get("package-mode", True):
        return ["-e", "."]
    return about.get("dependencies", [])

def prepare_place():
    global python
    if sys.prefix == sys.base_prefix and site.ENABLE_USER_SITE:
        if not os.access(os.path.expanduser("~"), os.W_OK):
            export("PYTHONUSERBASE", tempfile.mkdtemp())
        prepend("PATH", os.environ.get("PYTHONUSERBASE", site.getuserbase()) + "/bin")
        return ["--user"]
    if not os.access(sysconfig.get_path("purelib"), os.W_OK):
        # A read-only environment gets a second one on top of it.
        top = tempfile.mkdtemp()
        subprocess.check_call([python, "-m", "venv", "--without-pip", top])
        packages = "%s/lib/python%d.%d/site-packages" % (top, *sys.version_info[:2])
        with open(packages + "/image.pth", "w") as file:
            file.writelines("import site; site.addsitedir(%r)\n" % path for path in site.getsitepackages())
        python = top + "/bin/python"
        prepend("PATH", top + "/bin")
        prepend("PYTHONPATH", packages)
    return []

def pip(*arguments):
    env = dict(os.environ, PIP_BREAK_SYSTEM_PACKAGES="1", PIP_DISABLE_PIP_VERSION_CHECK="1", PIP_NO_INPUT="1")
    command = [python, "-um", "pip", "install", "--progress-bar=off", *arguments]
    child = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    held = b""
    for line in child.stdout:
        if line.strip().startswith((b"Downloading", b"Building wheel for", b"Successfully installed")):
            os.write(1, line)
        else:
            held += line
    if child.wait():
        sys.stdout.buffer.write(held)
        sys.exit(1)

steps = [(name, ["-r", name]) for name in os.listdir() if "project" in wanted and name.lower() == "requirements.txt"]
has_project = "project" in wanted and os.path.isfile("pyproject.toml")
runner = [name for name in ("nbclient", "ipykernel") if "notebook" in wanted and not find_spec(name)]
if (steps or has_project or runner) and not find_spec("pip"):
    print("gpubot: this image has no pip, so nothing is installed")
    sys.exit()
steps += [("pyproject.toml", has_project and project()), (" and ".join(runner), runner)]
steps = [step for step in steps if step[1]]
place = steps and prepare_place()
for name, arguments in steps:
    print("gpubot: installing", name, flush=True)
    pip(*place, *arguments)`;

/** Takes a notebook, and the folder for its executed copy. The copy is saved after each cell, so a stop loses little. */
export const RUN_NOTEBOOK = String.raw`import json, os, sys
# Otherwise the kernel's debugger opens the log with a warning.
os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"
import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
path, folder = sys.argv[1:]
with open(path, "rb") as file:
    notebook = nbformat.reads(json.dumps(json.loads(file.read())), 4)
for cell in notebook.cells:
    if cell.cell_type == "code":
        cell.update(outputs=[], execution_count=None)

def save():
    nbformat.write(notebook, os.path.join(folder, os.path.basename(path)))

class Client(NotebookClient):
    def process_message(self, message, *rest):
        kind, content = message["msg_type"], message["content"]
        if kind == "stream":
            print(content["text"], end="", flush=True)
        elif kind == "error":
            print(*content["traceback"], sep="\n", flush=True)
        elif kind in ("execute_result", "display_data") and "text/plain" in content["data"]:
            print(content["data"]["text/plain"], flush=True)
        elif kind == "execute_input":
            save()
        return super().process_message(message, *rest)

# A Python notebook names the kernel of its author's machine.
kernel = notebook.metadata.get("kernelspec", {})
name = "python3" if kernel.get("language", "python").lower() == "python" else kernel["name"]
try:
    Client(notebook, kernel_name=name, timeout=None).execute(cwd=os.path.dirname(path) or ".")
except CellExecutionError:
    sys.exit(1)
finally:
    save()`;

/** Returns the notebook that these arguments start, alone or after `python`. */
export function notebookIn(argv: readonly string[]): string | undefined {
  const [path, ...rest] = /^python3?$/.test(argv[0] ?? "") ? argv.slice(1) : argv;
  return rest.length === 0 && path?.toLowerCase().endsWith(".ipynb") ? path : undefined;
}

const MANAGER = /\b(uv|poetry|pipenv|pdm|pixi|hatch) +(run|sync|install)\b|\b(conda|(micro)?mamba) +(env|run)\b/;
const PIP_PROJECT = /\bpip[\d.]* +(install|sync)\b[^;&|\n]*(requirement| -r| ["']?\.(?![\w./]))/;

/** Whether a command line or a script installs any package. */
export const installsPackages = (text: string): boolean =>
  MANAGER.test(text) || /\b(pip[\d.]*|conda|mamba)\b.{0,100}\b(install|sync)\b/.test(text);

/** A command that installs the project has its own flags or tool for that. With only a file, any install counts. */
export function needsInstall({ repo, source, command }: RunSpec): boolean {
  const line = command?.line ?? "";
  return repo ? !MANAGER.test(line) && !PIP_PROJECT.test(line) : source?.install === true && !installsPackages(line);
}
