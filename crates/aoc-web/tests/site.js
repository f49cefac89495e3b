// Serves the built page, and starts a browser: Firefox if FIREFOX has its path, or else CHROMIUM.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium, firefox } from "playwright-core";

const PREFIX = "/any/prefix/";
const TYPES = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  wasm: "application/wasm",
};

export const pathOf = (path) => new URL(`../../../${path}`, import.meta.url);
export const file = (path) => readFileSync(pathOf(path));

// The tests play solvers with the page's own module, whose answers the Rust tests vouch for.
const glue = await import(
  `data:text/javascript,${encodeURIComponent(file("target/site/aoc_web.js"))}`
);
glue.initSync({ module: file("target/site/aoc_web_bg.wasm") });

export function rightAnswer(text, part) {
  const request = { solve: { source: { text, pick: 0, asIs: true }, part } };
  return JSON.parse(glue.ask(JSON.stringify(request))).value.solve;
}

// Firefox 157 lacks a command that later releases of playwright-core send.
export function launch() {
  const { FIREFOX, CHROMIUM = "/usr/bin/chromium" } = process.env;
  const firefoxUserPrefs = { "ui.prefersReducedMotion": 1 };
  return FIREFOX
    ? firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX, firefoxUserPrefs })
    : chromium.launch({ executablePath: CHROMIUM });
}

/** `replaced` has a function for each file that is to be changed on its way. */
export async function serve(replaced = {}) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    if (!url.startsWith(PREFIX)) return response.writeHead(404).end();
    const path = url.slice(PREFIX.length) || "index.html";
    const original = file(`target/site/${path}`);
    response.writeHead(200, { "content-type": TYPES[path.split(".").pop()] ?? "text/plain" });
    response.end(replaced[path]?.(`${original}`) ?? original);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    requests,
    url: origin + PREFIX,
    close: () => server.close().closeAllConnections(),
  };
}

export const solver = (name) => `${file(`crates/aoc-web/tests/solvers/${name}`)}`;

/** Waits until the page has all its replies from the worker. */
export const settled = (page) => page.locator("body[aria-busy=false]").waitFor();
