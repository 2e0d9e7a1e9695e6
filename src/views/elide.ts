/** Names of one cluster tend to differ at their ends. */
export const elide = (name: string, max: number): string =>
  name.length <= max ? name : `${name.slice(0, max - 8)}…${name.slice(-7)}`;
