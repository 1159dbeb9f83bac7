// Menus that open over another and close back to it.

/** @import { Uses } from "../element/app.js" */
/** @import { Player, Request } from "../pursuit-arcade.js" */
/** @import { Child } from "./dom.js" */
import { writeLink } from "../runtime/links.js";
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
  const shared = /^http/.test(text) ? { url: text } : { text };
  // A frame that is not allowed to share has the method, and says so only when asked.
  const canSend = /^http/m.test(text) && "share" in navigator && (navigator.canShare?.(shared) ?? true);
  // Closing the system's share panel rejects too.
  const send = () => navigator.share(shared).catch(({ name }) => (name === "AbortError" ? undefined : copy()));
  screens.open(() =>
    sheet(
      parts,
      heading,
      make("textarea", { readonly: "", rows: 4, "aria-label": heading }, text),
      box("row", primaryButton(say("share.copy"), copy), canSend && button(say("share.send"), send)),
    ),
  );
}

/**
 * Offers a link to the run, or says why there can be none.
 * @param {Uses<"say" | "attributes" | "runs" | "shell" | "screens">} parts
 * @param {(player: Player) => Request} linkOf
 * @param {{ heading?: string, line?: string }} words the sheet's heading, and a line to go above the link
 */
export function offerLink(parts, linkOf, { heading = parts.say("share.heading"), line = "" } = {}) {
  const { attributes, runs, screens } = parts;
  screens.attempt(() => {
    const link = writeLink(attributes.sharePage, runs.run?.call(linkOf) ?? {});
    offerToCopy(parts, heading, line ? `${line}\n${link}` : link);
  });
}
