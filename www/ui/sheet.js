// Menus that open over another and close back to it.

/** @import { Cabinet } from "../runtime/cabinet.js" */
/** @import { Child } from "./dom.js" */
import { box, button, iconButton, make, menu, primaryButton } from "./dom.js";

/**
 * @param {Cabinet} cabinet
 * @param {string} heading
 * @param {Child[]} children
 */
export function sheet(cabinet, heading, ...children) {
  const close = iconButton("close", cabinet.say("Close|关闭"), () => cabinet.screens.back(), { class: "round close" });
  return menu("sheet", heading, close, ...children);
}

/**
 * Shows a link or embed code, and copies it. It stays on show for frames that have no clipboard.
 * @param {Cabinet} cabinet
 * @param {string} heading
 * @param {string} text
 */
export function offerToCopy(cabinet, heading, text) {
  const { say, shell, screens } = cabinet;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      shell.toast(say("Copied.|已复制。"));
    } catch {
      shell.frame.querySelector("textarea")?.select();
      shell.toast(say("Copy the selected text.|请复制选中的文字。"));
    }
  };
  const canSend = /^http/.test(text) && "share" in navigator;
  // Closing the system's share panel rejects.
  const send = () => navigator.share({ url: text }).catch(() => {});
  screens.open(() =>
    sheet(
      cabinet,
      heading,
      make("textarea", { readonly: "", rows: 4, "aria-label": heading }, text),
      box("row", primaryButton(say("Copy|复制"), copy), canSend && button(say("Send…|发送…"), send)),
    ),
  );
}
