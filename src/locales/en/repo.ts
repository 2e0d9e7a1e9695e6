export const repo = {
  "option.repo": "A git repository to work in, such as https://github.com/lab/code@main",
} as const;
