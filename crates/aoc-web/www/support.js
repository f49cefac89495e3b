// Says why the page cannot run, where it cannot. It is no module, so that any browser runs it.

(() => {
  // The smallest module with a vector type.
  const simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  const isRecent =
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(simd)) &&
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    CSS.supports("selector(:has(a))");
  for (const note of document.querySelectorAll("#too-old"))
    note.toggleAttribute("hidden", isRecent);
  for (const note of document.querySelectorAll("#not-served"))
    note.toggleAttribute("hidden", location.protocol !== "file:");
})();
