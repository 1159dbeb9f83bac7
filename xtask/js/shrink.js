// Makes the release's wasm as small as Binaryen can, and shortens the names that it shares with its glue.

import binaryen from "binaryen";

/** wasm-bindgen's imports and exports. Each import's name ends in a hash, which gzip cannot shrink. */
export const GLUE_NAMES = /^(__wb|__externref|player_|easel_)/;

/**
 * @param {Uint8Array} wasm
 * @param {string} glue the name that the module should import from
 * @param {Record<string, string | false>} shortNames what the bundled glue calls each of `GLUE_NAMES`
 */
export function shrink(wasm, glue, shortNames) {
  const shorten = (/** @type {string} */ name) => shortNames[name] || name;
  const built = binaryen.readBinary(wasm);
  const text = built
    .emitText()
    .replace(/^ \(import "[^"]+" "(\w+)"/gm, (_, name) => `(import "${glue}" "${shorten(name)}"`)
    .replace(/^ \(export "(\w+)"/gm, (_, name) => `(export "${shorten(name)}"`);
  const module = binaryen.parseText(text);
  module.setFeatures(built.getFeatures());
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setZeroFilledMemory(true);
  // The lowest addresses are the far end of Rust's stack.
  binaryen.setLowMemoryUnused(true);
  // Small functions have few locals, and so repeat each other's bytes.
  binaryen.setOneCallerInlineMaxSize(20);
  module.optimize();
  module.runPasses(["gufa"]);
  module.optimize();
  if (!module.validate()) throw new Error("Binaryen made an invalid module.");
  return module.emitBinary();
}
