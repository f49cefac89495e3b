import { createHash } from "node:crypto";
import * as readline from "node:readline";

const md5 = (text) => createHash("md5").update(text).digest("hex");
const DOORS = [["U", 0, -1], ["D", 0, 1], ["L", -1, 0], ["R", 1, 0]];

export function paths(passcode) {
  const found = [];
  const rooms = [[0, 0, ""]];
  for (const [x, y, path] of rooms) {
    if (x === 3 && y === 3) {
      found.push(path);
      continue;
    }
    const digits = md5(passcode + path);
    DOORS.forEach(([door, dx, dy], index) => {
      const isInside = [x + dx, y + dy].every((place) => place >= 0 && place < 4);
      if (digits[index] > "a" && isInside) rooms.push([x + dx, y + dy, path + door]);
    });
  }
  return found;
}

for await (const line of readline.createInterface({ input: process.stdin })) {
  const found = paths(line);
  console.log({ part1: found[0], part2: found.at(-1)?.length });
}
