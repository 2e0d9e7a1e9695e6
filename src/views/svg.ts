import { DAY, HOUR, MINUTE } from "../util/duration.ts";

// The picture is narrow with large type, so that a phone needs no zoom. It has no words, so it needs no translation.
export const WIDTH = 720;
export const MARGIN = 24;
export const INK = { paper: "#1e1f22", text: "#f2f3f5", faint: "#b5bac1", free: "#3ddc84", fault: "#ff6b6b" };

export function short(ms: number): string {
  const [days, hours, minutes] = [ms / DAY, (ms % DAY) / HOUR, (ms % HOUR) / MINUTE].map((part) =>
    Math.max(0, Math.floor(part)),
  );
  return days ? `${days}d ${hours}h` : hours ? `${hours}h${minutes ? ` ${minutes}m` : ""}` : `${minutes}m`;
}

export function text(x: number, y: number, content: string, size: number, colour: string, anchor = "start"): string {
  const escaped = content.replaceAll(/[<>&]|\p{C}/gu, "?");
  return `<text x="${x}" y="${y}" font-size="${size}" fill="${colour}" text-anchor="${anchor}">${escaped}</text>`;
}

export const picture = (shapes: readonly string[], height: number): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}"><rect width="100%" height="100%" fill="${INK.paper}"/>${shapes.join("")}</svg>`;
