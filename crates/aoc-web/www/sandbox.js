// Starts and ends the workers that run a solver. This frame has no origin, and so no storage, and its
// policy closes the network. Its workers inherit both, and get all their code from the page as text.

(() => {
  /** @type {Map<number, Worker>} */
  const workers = new Map();
  let starter = "";

  /** @param {string} text */
  const urlOf = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

  /** @param {[string, string][]} modules Names and texts. Each imports only those before it. */
  function link(modules) {
    /** @type {Map<string, string>} */
    const urls = new Map();
    for (const [name, text] of modules) {
      const linked = text.replace(/from "\.\/(.+?)"/g, (_, other) => `from "${urls.get(other)}"`);
      urls.set(name, urlOf(linked));
    }
    const main = urls.get("start.js");
    starter = urlOf(`onmessage = async (message) => (await import("${main}")).start(message);`);
  }

  addEventListener("message", ({ source, data, ports }) => {
    if (source !== parent) return;
    if (data.modules) link(data.modules);
    if (data.start) {
      const worker = new Worker(starter);
      workers.set(data.start, worker);
      worker.postMessage(data.python, [...ports]);
    }
    if (data.end) {
      workers.get(data.end)?.terminate();
      workers.delete(data.end);
    }
    if (data.ping) ports[0].postMessage(true);
  });
})();
