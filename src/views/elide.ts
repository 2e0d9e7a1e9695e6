/** Names of one cluster tend to differ at their ends. */
export const elide = (name: string, most: number): string =>
  name.length <= most ? name : `${name.slice(0, most - 8)}…${name.slice(-7)}`;
