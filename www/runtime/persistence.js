// Whether the browser will keep what is stored.

let hasAsked = false;
let isPersisted = false;

/** Firefox puts the question to the player, so call it between moments of play. */
export async function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  // Pages without HTTPS have no storage manager, and a sandboxed frame's rejects.
  isPersisted = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;
}

/** @returns {"frame" | "safari" | undefined} why the browser may delete it all */
export function storageRisk() {
  if (isInForeignFrame()) return isPersisted ? undefined : "frame";
  // Safari, and every browser on iOS, deletes a site's storage after a week without a visit.
  return navigator.vendor.startsWith("Apple") && !isInstalled() ? "safari" : undefined;
}

function isInForeignFrame() {
  try {
    return top?.origin !== origin;
  } catch {
    return true;
  }
}
