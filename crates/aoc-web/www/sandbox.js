// Starts and ends the workers that run a solver. This frame has no origin, and so no storage, and its
// policy closes the network. Its workers inherit both, and get all their code from the page.

(() => {
  /** @type {Map<number, Worker>} */
  const workers = new Map();
  /** @type {Map<string, string>} The address of each runtime's code. */
  const urls = new Map();

  addEventListener("message", ({ source, data, ports }) => {
    if (source !== parent) return;
    if (data.start) {
      const { "main.js": code, ...downloads } = data.downloads;
      const url =
        urls.get(data.runtime) ??
        URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
      urls.set(data.runtime, url);
      const worker = new Worker(url);
      workers.set(data.start, worker);
      worker.postMessage(downloads, [...ports]);
    }
    if (data.end) {
      workers.get(data.end)?.terminate();
      workers.delete(data.end);
    }
    if (data.ping) ports[0].postMessage(true);
  });
})();
