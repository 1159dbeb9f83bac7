// The public entry: importing it defines <pursuit-game>. On a server it does nothing.

import { PursuitGame } from "./element/element.js";
import { origins } from "./runtime/engine.js";

export { PursuitGame };

if (globalThis.customElements && !customElements.get("pursuit-game")) {
  // A bundle that is not a module, which is esbuild's default, has no `import.meta`.
  const script = new URL(import.meta.url || document.currentScript?.getAttribute("src") || "", document.baseURI);
  // Bundlers find and copy the wasm only while its name stays a literal.
  const wasm = import.meta.url
    ? new URL("./pursuit-arcade_bg.wasm", import.meta.url)
    : new URL("pursuit-arcade_bg.wasm", script);
  // A release asks for its files by build, so that no cache pairs this script with another's wasm.
  wasm.search ||= script.search;
  origins.wasm = wasm.href;
  // Only an unbundled copy has the stand-alone page beside it.
  if (import.meta.url && /(?<!node_modules\/.*)\/pursuit\.js$/.test(script.pathname))
    origins.page = new URL("index.html", script).href;
  customElements.define("pursuit-game", PursuitGame);
}
