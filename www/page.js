// The stand-alone page: one element that fills the window, kept in step with the address bar.

import "./pursuit.js";
import { nearestLanguage } from "./runtime/languages.js";
import { placeOf, readLink, setPlace, writeQuery } from "./runtime/links.js";

const game = document.createElement("pursuit-game");
game.setAttribute("standalone", "");
game.shareUrl = location.href.split(/[?#]/)[0] ?? "";
document.documentElement.lang = nearestLanguage(navigator.language);

function followAddress() {
  setPlace(game, readLink(location.search));
}

game.addEventListener("pursuit-navigate", () => {
  const place = placeOf(game);
  const address = location.pathname + writeQuery(place);
  // Back leaves a game. It does not walk through the modes that were looked at on the way.
  // A frame's entries would go into its host's history.
  const method = top !== self || place.game === readLink(location.search).game ? "replaceState" : "pushState";
  try {
    history[method](null, "", address);
  } catch {
    // A sandboxed frame has no history of its own.
  }
});
addEventListener("popstate", followAddress);
followAddress();
document.querySelector("main")?.append(game);

// In a frame, focus and the offline cache belong to the host.
if (top === self) {
  game.focus();
  // Only a release has a manifest. Without HTTPS there is no worker, and the game plays on.
  if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("worker.js").catch(() => {});
}
