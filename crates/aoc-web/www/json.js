// JSON for the Rust side.

/** @param {unknown} value Half of a surrogate pair is no text to Rust, and is replaced. */
export function toJson(value) {
  return JSON.stringify(value, (_, item) =>
    typeof item === "string" ? item.toWellFormed() : item,
  );
}
