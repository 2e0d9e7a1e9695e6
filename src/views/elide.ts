/** Shortens a name but keeps its end, since names in one cluster tend to differ there. */
export const elide = (name: string, max: number): string =>
  name.length <= max ? name : `${name.slice(0, max - 8)}…${name.slice(-7)}`;
