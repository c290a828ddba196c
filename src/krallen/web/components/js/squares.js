// Squares by name and by place, and shapes made of them. One square is one unit.

export const columnName = (x) => (x >= 26 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));
export const nameOf = (x, y) => columnName(x) + (y + 1);

export function placeOf(name) {
  let column = 0;
  let at = 0;
  for (; name.charCodeAt(at) >= 65; at++) column = column * 26 + name.charCodeAt(at) - 64;
  return [column - 1, Number(name.slice(at)) - 1];
}

export const centreOf = (name) => placeOf(name).map((value) => value + 0.5);

export function covers(token, x, y) {
  const [left, top] = placeOf(token.square);
  const size = token.size ?? 1;
  return x >= left && x < left + size && y >= top && y < top + size;
}

export function distanceToLine([x, y], [x1, y1, x2, y2]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - x1 - along * dx, y - y1 - along * dy);
}

// The squares that a pointer crossed between two of its reports.
export function squaresBetween([x1, y1], [x2, y2]) {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1), 1);
  const at = (from, to, step) => Math.round(from + ((to - from) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => nameOf(at(x1, x2, step), at(y1, y2, step)));
}

export function squaresInBox([x1, y1], [x2, y2]) {
  const names = [];
  for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++)
    for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) names.push(nameOf(x, y));
  return names;
}

// SVG paths for a set of squares: its area, in runs along the rows, and its edge.
export function regionOf(names) {
  const places = names.map(placeOf);
  const keys = new Set(places.map(([x, y]) => y * 1024 + x));
  const has = (x, y) => keys.has(y * 1024 + x);
  let area = "";
  let edge = "";
  for (const [x, y] of places) {
    if (!has(x, y - 1)) edge += `M${x} ${y}h1`;
    if (!has(x, y + 1)) edge += `M${x} ${y + 1}h1`;
    if (!has(x + 1, y)) edge += `M${x + 1} ${y}v1`;
    if (has(x - 1, y)) continue;
    let run = 1;
    while (has(x + run, y)) run++;
    edge += `M${x} ${y}v1`;
    area += `M${x} ${y}h${run}v1h${-run}z`;
  }
  return { area, edge };
}
