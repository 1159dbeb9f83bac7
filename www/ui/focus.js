// Moving among controls by direction, for arrow keys and gamepads.

/** @param {Element} scope */
export function controlsIn(scope) {
  const controls = /** @type {HTMLElement[]} */ ([
    ...scope.querySelectorAll("button, input, select, textarea, li[tabindex]"),
  ]);
  return controls.filter((control) => control.offsetParent);
}

/**
 * Focuses the nearest control in a direction.
 * @param {Element} scope
 * @param {number} dx
 * @param {number} dy
 */
export function moveFocus(scope, dx, dy) {
  const controls = controlsIn(scope);
  const present = controls.find((control) => control.matches(":focus"));
  let [best, least] = [present ? undefined : controls[0], Infinity];
  const from = present?.getBoundingClientRect();
  for (const control of controls) {
    if (!from || control === present) continue;
    const to = control.getBoundingClientRect();
    const gapX = Math.max(0, to.left - from.right, from.left - to.right);
    const gapY = Math.max(0, to.top - from.bottom, from.top - to.bottom);
    const isAhead = dx
      ? dx > 0
        ? to.left >= from.right - 2
        : to.right <= from.left + 2
      : dy > 0
        ? to.top >= from.bottom - 2
        : to.bottom <= from.top + 2;
    const distance = dx ? gapX + gapY * 8 : gapY + gapX * 0.2;
    if (isAhead && distance < least) [best, least] = [control, distance];
  }
  best?.focus();
  return true;
}

/**
 * Moves a slider or a list on by one notch.
 * @param {Element | null} control
 * @param {number} way −1 or 1
 * @returns {boolean} whether it was one
 */
export function nudge(control, way) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + way + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    control.valueAsNumber += way * Math.max(Number(control.step), (Number(control.max) - Number(control.min)) / 20);
  } else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
  return true;
}
