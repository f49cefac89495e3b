const fs = require("fs");
const path = require("path");

const rows = fs.readFileSync(path.join(__dirname, "input.txt"), "utf8").split("\n");
const WAYS = [[0, -1], [0, 1], [-1, 0], [1, 0]];
const at = (x, y) => rows[y]?.[x];

const ends = {};
rows.forEach((row, y) => [...row].forEach((symbol, x) => {
  for (const [dx, dy] of WAYS) {
    if (symbol !== "." || !/[A-Z]/.test(at(x + dx, y + dy))) continue;
    const letters = [at(x + dx, y + dy), at(x + 2 * dx, y + 2 * dy)];
    const label = (dx + dy > 0 ? letters : letters.reverse()).join("");
    (ends[label] ??= []).push({ x, y, change: at(x + 3 * dx, y + 3 * dy) ? 1 : -1 });
  }
}));
const warps = new Map();
for (const [one, other] of Object.values(ends).filter((pair) => pair.length === 2)) {
  warps.set(`${one.x},${one.y}`, { ...other, change: one.change });
  warps.set(`${other.x},${other.y}`, { ...one, change: other.change });
}

function steps(isNested) {
  const queue = [[ends.AA[0].x, ends.AA[0].y, 0, 0]];
  const seen = new Set();
  for (const [x, y, level, distance] of queue) {
    const key = `${x},${y},${level}`;
    if (at(x, y) !== "." || level < 0 || level > 100 || seen.has(key)) continue;
    seen.add(key);
    if (x === ends.ZZ[0].x && y === ends.ZZ[0].y && level === 0) return distance;
    for (const [dx, dy] of WAYS) queue.push([x + dx, y + dy, level, distance + 1]);
    const warp = warps.get(`${x},${y}`);
    if (warp) queue.push([warp.x, warp.y, level + warp.change * isNested, distance + 1]);
  }
}

console.log("Part 1: %d", steps(false));
console.log("Part 2: %d", steps(true));
