// Building the page. Text only ever goes in as text nodes, never as markup.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
export function html(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | number>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  set(html("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action) {
  const element = set(html("button", label), { type: "button" });
  element.onclick = action;
  return element;
}

/**
 * The libraries put code between backticks.
 * @param {string} text
 */
export function prose(text) {
  return text.split(/`(.+?)`/).map((piece, index) => (index % 2 ? html("code", piece) : piece));
}

/** @type {Map<string, unknown[]>} */
const drawnFrom = new Map();

/**
 * Whether the `facts` differ from those last given for this `name`. What has not changed is not
 * drawn again, so it keeps its focus, and a screen reader does not repeat it.
 * @param {string} name
 * @param {unknown[]} facts
 */
export function hasChanged(name, facts) {
  const before = drawnFrom.get(name);
  drawnFrom.set(name, facts);
  return before?.length !== facts.length || facts.some((fact, index) => fact !== before[index]);
}

/**
 * Gives the element `id` new children, if the `facts` that they show have changed.
 * @param {string} id
 * @param {unknown[]} facts
 * @param {() => (Node | string)[]} build
 */
export function fill(id, facts, build) {
  if (hasChanged(id, facts)) byId(id).replaceChildren(...build());
}

/**
 * Unlike `text()`, this also decodes UTF-16.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function readFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = reject;
    reader.readAsText(file);
  });
}

/** @param {string} selector */
export function textsOf(selector) {
  return [...document.querySelectorAll(selector)].map((element) => element.textContent);
}

/** @param {string} id */
export function bringIntoView(id) {
  byId(id).scrollIntoView({ block: "nearest" });
}
