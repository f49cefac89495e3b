// Turns `import` and `export` into `require` and `exports`. Every line keeps its number.

const IMPORT = /^[ \t]*import\s*(?:([\w$\s,*{}]+?)\s*from\s*)?(["'][^"'\n]+["']);?/gm;
const EXPORT_LIST = /^[ \t]*export\s*\{([^}]*)\}(?:\s*from\s*(["'][^"'\n]+["']))?;?/gm;
const EXPORT_NAMED =
  /^[ \t]*export\s+(default\s+)?((?:async\s+)?function[\s*]+|class\s+|const\s+|let\s+|var\s+)([\w$]+)/gm;
const EXPORT_DEFAULT = /^[ \t]*export\s+default\b/gm;

/**
 * @param {string} source
 * @returns {string} It may use `require`, `exports`, `__import` and `__meta`.
 */
export function withoutModuleSyntax(source) {
  /** @type {string[]} */
  const exported = [];
  const offer = (/** @type {string} */ name, /** @type {string} */ value) =>
    exported.push(
      `Object.defineProperty(exports, "${name}", { get: () => ${value}, enumerable: true });`,
    );
  const lineBreaksIn = (/** @type {string} */ text) => text.replace(/[^\n]/g, "");

  const body = source
    .replace(/^\ufeff?(#!.*)?/, "")
    .replace(IMPORT, (all, names, from) => declarations(names ?? "", from) + lineBreaksIn(all))
    .replace(EXPORT_LIST, (all, list, from) => {
      for (const entry of list.match(/[\w$]+(\s+as\s+[\w$]+)?/g) ?? []) {
        const [local, name = local] = entry.split(/\s+as\s+/);
        offer(name, from ? `__import(${from}).${local}` : local);
      }
      return lineBreaksIn(all);
    })
    .replace(EXPORT_NAMED, (_, isDefault, keyword, name) => {
      offer(isDefault ? "default" : name, name);
      return keyword + name;
    })
    .replace(EXPORT_DEFAULT, "exports.default =")
    .replace(/\bimport\.meta\b/g, "__meta")
    .replace(/\bimport\s*\(/g, "(async (name) => __import(name))(");
  const isModule = [IMPORT, EXPORT_LIST, EXPORT_NAMED, EXPORT_DEFAULT].some((syntax) =>
    source.match(syntax),
  );
  // In a block, it may declare `require` or `__dirname` for itself.
  return isModule ? `"use strict"; ${exported.join(" ")} {${body}\n}` : body;
}

/**
 * @param {string} names As they stand between `import` and `from`.
 * @param {string} from In its quotes.
 */
function declarations(names, from) {
  const patterns = [
    names.match(/^[\w$]+/)?.[0].replace(/.+/, "{ default: $& }"),
    names.match(/\*\s*as\s+([\w$]+)/)?.[1],
    names
      .match(/\{[^}]*\}/)?.[0]
      .replace(/\s+as\s+/g, ": ")
      .replace(/\s+/g, " "),
  ];
  const declared = patterns.flatMap((pattern) =>
    pattern ? `const ${pattern} = __import(${from});` : [],
  );
  return declared.join(" ") || `__import(${from});`;
}
