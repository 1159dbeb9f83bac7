// Keeps the screen awake, since a gamepad or a battle that is only watched never touches it.

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;

  /** @param {boolean} isWanted */
  hold(isWanted) {
    // Chrome logs an error for a frame that asks without leave.
    if (Reflect.get(document, "featurePolicy")?.allowsFeature("screen-wake-lock") === false) return;
    if (isWanted) {
      // A low battery may refuse it.
      this.#lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  }
}
