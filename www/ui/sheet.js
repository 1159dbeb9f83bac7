// Menus that open over another and close back to it.

/** @import { Uses } from "../element/app.js" */
/** @import { Child } from "./dom.js" */
import { box, button, iconButton, make, menu, primaryButton } from "./dom.js";

/**
 * @param {Uses<"say" | "screens">} parts
 * @param {string} heading
 * @param {Child[]} children
 */
export function sheet({ say, screens }, heading, ...children) {
  const close = iconButton("close", say("menu.close"), () => screens.back(), { class: "round close" });
  return menu("sheet", heading, close, ...children);
}

/**
 * Shows a link or embed code, and copies it. It stays on show for frames that have no clipboard.
 * @param {Uses<"say" | "shell" | "screens">} parts
 * @param {string} heading
 * @param {string} text
 */
export function offerToCopy(parts, heading, text) {
  const { say, shell, screens } = parts;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      shell.toast(say("share.copied"));
    } catch {
      shell.frame.querySelector("textarea")?.select();
      shell.toast(say("share.copy_by_hand"));
    }
  };
  const canSend = /^http/.test(text) && "share" in navigator;
  // Closing the system's share panel rejects.
  const send = () => navigator.share({ url: text }).catch(() => {});
  screens.open(() =>
    sheet(
      parts,
      heading,
      make("textarea", { readonly: "", rows: 4, "aria-label": heading }, text),
      box("row", primaryButton(say("share.copy"), copy), canSend && button(say("share.send"), send)),
    ),
  );
}
