// All tests in one process, since a browser is slow to start. Each file also runs by itself.

import { readdirSync } from "node:fs";

const names = readdirSync(new URL(".", import.meta.url)).filter((name) =>
  name.endsWith(".test.js"),
);
await Promise.all(names.map((name) => import(`./${name}`)));
