export const repo = {
  "option.repo": "A git repository to work in, such as https://github.com/lab/code@main",
  "fact.repo": "Repository",
  "fact.commit": "Commit",
  "repo.invalid":
    "`repo` is not a repository's address. Give the whole address, with any branch, tag or commit after `@`. Example: `https://github.com/lab/code@main`",
  "repo.hasLogin":
    "`repo` has a name or password before its host, which I have not used or kept. Give only the address, such as `https://github.com/lab/code@main`, and save the token with `/gpu secret`, under the host's name.",
  "repo.isPage":
    "`repo` is a link to a page inside a repository. Give the repository itself, such as `https://github.com/lab/code@main`, and name the file in `command`.",
  "repo.badRef":
    "What follows `@` in `repo` cannot be a branch, tag or commit. Write it like `@main`, `@v1.2` or `@3f2a9c1`, or leave it out for the default branch.",
  "repo.again": "Run again fetches the newest code. For this very commit, use `repo:{pinned}`.",
  "repo.yaml":
    "It clones the run's commit or, if the run has none yet, what `repo` names. For a private repository, put a token in the key `password` of a Secret named `{secret}`.",
  "failedStep.clone": "Failed: the repository could not be cloned, so your program never ran.",
  "failedStep.install": "Failed: its packages could not be installed, so your program never ran.",
  "failedStep.start": "Failed: the repository was cloned, but I could not tell what to run.",
  "clone.denied": "`{host}` has no such repository, or it is private.",
  "cloneFix.denied":
    "Check the address and, if it is private, save a token that may read it with `/gpu secret`, under the name `{host}`.",
  "clone.useHttps":
    "Check the address and, if it is private, begin it with `https://`, since I send no password over the internet unencrypted.",
  "clone.refused": "`{host}` has no such repository, or your saved token may not read it.",
  "cloneFix.refused":
    "Check the address, or save a new token with `/gpu secret`, as `user:token` if the server also wants your name.",
  "clone.no-ref": "The repository has no branch, tag or commit `{ref}`.",
  "cloneFix.no-ref": "Push it, or correct it in `repo`, without any folder after it.",
  "clone.commitGone": "The repository no longer has the commit `{commit}`, on which this run began.",
  "cloneFix.commitGone": "Run it again for the newest code, and force no push over a commit that a run still uses.",
  "clone.unreachable": "The node could not reach `{host}`, or the download took too long.",
  "cloneFix.unreachable":
    "Check the host's name and try again, or ask staff whether the cluster may reach that host and trusts its certificate.",
  "clone.submodule": "One of its submodules could not be fetched, and your token goes to no host but `{host}`.",
  "cloneFix.submodule":
    "Push the submodule's commit, and give it an https address in `.gitmodules` that is public or on the same host.",
  "clone.other": "git stopped with an error.",
  "cloneFix.other": "Read its last lines in the log, and check that `git clone` works with the same address.",
  "clone.setGitImage":
    "This image clones repositories: let the nodes pull it, or set `gitImage` to a copy that they can pull.",
  "install.no-index": "pip could not reach its package index.",
  "installFix.no-index":
    "Use an image that has the packages, or ask staff for a mirror and name it with `env:PIP_INDEX_URL=…`.",
  "install.no-package": "pip found no package `{requirement}` for this image's Python.",
  "installFix.no-package": "Correct its name or version, or take it out if only your own computer needs it.",
  "install.conflict": "Some of the packages need versions that rule each other out.",
  "installFix.conflict": "Loosen the version of one of those that the log names.",
  "install.bad-line": "The list of packages has a line that pip cannot read, or a path that is not here.",
  "installFix.bad-line":
    "Save it as UTF-8 with entries like `numpy==2.1.0`, as `pip list --format=freeze` writes them.",
  "install.no-git": "A package comes from a git repository, and this image has no git.",
  "installFix.no-git": "Name the address of its zip archive instead, or use an image with git.",
  "install.no-build": "A package had to be built from its source, and the build failed.",
  "installFix.no-build":
    "Choose a version that comes ready-built, use a `devel` image, or run `pip install -r` in `command` with the flags that it needs.",
  "install.other": "The install stopped with an error.",
  "installFix.other": "Mend what the log's last lines name, or run `pip install -r` in `command` yourself.",
  "start.planned": "It has no `command`, so I will start the first of {files} that the repository has.",
  "start.none": "Its top folder has none of {files}.",
  "start.none.fix": "Give a `command`, such as `python src/train.py` or a notebook's path.",
  "notebook.invalid": "`{name}` is not a notebook that I can read. Save it again from Jupyter or Colab, as .ipynb.",
} as const;
