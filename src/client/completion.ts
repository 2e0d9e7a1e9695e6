import { print } from "./output.ts";
import type { Action } from "./subcommand.ts";
import { findSubcommand, SUBCOMMANDS } from "./subcommands.ts";

// Each script asks `gpu __complete :WORD EARLIER…`, so it never goes out of date. The colon is there because Windows
// PowerShell drops an empty argument. Where there is no candidate, the shell offers files.
const SCRIPTS: Readonly<Record<string, string>> = {
  bash: `_gpu() {
  COMPREPLY=($(gpu __complete ":\${COMP_WORDS[COMP_CWORD]}" "\${COMP_WORDS[@]:1:COMP_CWORD-1}"))
}
complete -o default -F _gpu gpu`,
  zsh: `#compdef gpu
_gpu() {
  local -a found
  found=($(gpu __complete ":$PREFIX" "\${(@)words[2,CURRENT-1]}"))
  if (( $#found )); then compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _gpu ]]; then _gpu; else compdef _gpu gpu; fi`,
  fish: `function __gpu_complete
  set -l word (commandline -ct)
  set -l found (gpu __complete ":$word" (commandline -opc)[2..])
  if set -q found[1]; printf '%s\\n' $found; else; __fish_complete_path "$word"; end
end
complete -c gpu -f -a '(__gpu_complete)'`,
  powershell: `Register-ArgumentCompleter -Native -CommandName gpu -ScriptBlock {
  param($word, $line, $cursor)
  $earlier = @($line.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
  gpu __complete ":$word" @earlier | ForEach-Object { [System.Management.Automation.CompletionResult]::new($_) }
}`,
};

export const completion: Action = async ({ positionals: [shell = ""] }) => print(SCRIPTS[shell] ?? "");

function wordsAfter([name, ...args]: readonly string[], isFlag: boolean): readonly string[] {
  if (name === undefined && isFlag) return ["--help", "--version"];
  if (name === undefined || (name === "help" && args.length === 0 && !isFlag))
    return SUBCOMMANDS.map((one) => one.name);
  const command = findSubcommand(name);
  if (!command || args.includes("--")) return [];
  if (isFlag) return [...Object.keys(command.flags), "help"].map((flag) => `--${flag}`);
  return (args.length === 0 && command.choices) || [];
}

export function candidates([marked = ":", ...earlier]: readonly string[]): string[] {
  const typed = marked.slice(1);
  return wordsAfter(earlier, typed.startsWith("-")).filter((word) => word.startsWith(typed));
}
