// The public entry: importing it defines <pursuit-game>. On a server it does nothing.

import { PursuitGame } from "./element/element.js";
import { origins } from "./runtime/engine.js";

export { PursuitGame };

if (globalThis.customElements && !customElements.get("pursuit-game")) {
  // Bundlers find and copy the wasm only while its name stays a literal.
  const wasm = new URL("./pursuit-arcade_bg.wasm", import.meta.url);
  const script = new URL(import.meta.url);
  // A release asks for its files by build, so that no cache pairs this script with another's wasm.
  wasm.search ||= script.search;
  origins.wasm = wasm.href;
  // Only an unbundled copy has the stand-alone page beside it.
  if (/(?<!node_modules\/.*)\/pursuit\.js$/.test(script.pathname)) origins.page = new URL("index.html", script).href;
  customElements.define("pursuit-game", PursuitGame);
}
