// Which of the languages in `locales/` serves a language tag.

import { LANGUAGES } from "../locales.js";

/** @param {string} tag such as `zh-Hans-CN` */
export function nearestLanguage(tag) {
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === primary) ?? "en";
}
