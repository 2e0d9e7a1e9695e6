import { repo as english } from "../en/repo.ts";

export const repo: Record<keyof typeof english, string> = {
  "option.repo": "A git repository to work in, such as https://github.com/lab/code@main",
};
