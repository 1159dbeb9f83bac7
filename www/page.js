// The stand-alone page: one element that fills the window, kept in step with the address bar.

import "./pursuit.js";
import { PARAM_NAMES } from "./locales.js";
import { nearestLanguage } from "./runtime/languages.js";
import { placeOf, readLink, setPlace, writeQuery } from "./runtime/links.js";

const game = document.createElement("pursuit-game");
game.setAttribute("standalone", "");
game.shareUrl = location.href.split(/[?#]/)[0] ?? "";
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
// The game takes this as the page's language, and the page then takes whichever the game shows.
main.lang = nearestLanguage(navigator.language);
const followLanguage = () => {
  document.documentElement.lang = game.shadowRoot?.querySelector("[lang]")?.getAttribute("lang") ?? main.lang;
};
new MutationObserver(followLanguage).observe(game.shadowRoot ?? game, { subtree: true, attributeFilter: ["lang"] });

const addressed = () => readLink(location.search, PARAM_NAMES);

function followAddress() {
  setPlace(game, addressed());
}

game.addEventListener("pursuit-navigate", () => {
  const place = placeOf(game);
  const address = location.pathname + writeQuery(place);
  // Back leaves a game. It does not walk through the modes that were looked at on the way.
  // A frame's entries would go into its host's history.
  const method = top !== self || place.game === addressed().game ? "replaceState" : "pushState";
  try {
    history[method](null, "", address);
  } catch {
    // A sandboxed frame has no history of its own.
  }
});
addEventListener("popstate", followAddress);
followAddress();
main.append(game);

// In a frame, focus and the offline cache belong to the host.
if (top === self) {
  game.focus();
  // Only a release has a manifest. Without HTTPS there is no worker, and the game plays on.
  if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("worker.js").catch(() => {});
}
