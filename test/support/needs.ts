/** Returns whether an input is there. If it is not, it says so, since a skip that nobody sees passes for a success. */
export function has(input, what) {
  if (!input) process.stderr.write(`Skipping tests that need ${what}.\n`);
  return Boolean(input);
}
