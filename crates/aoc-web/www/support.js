// Tells a browser that is too old so in words. It is no module, so that any browser runs it.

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
})();
