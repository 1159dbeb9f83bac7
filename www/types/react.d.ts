// `import type {} from "pursuit-arcade/react"` teaches React's JSX the element.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { PursuitAttributes, PursuitEvents, PursuitGame } from "./pursuit.js";

/** React 19 listens to a custom element's event through `on` and the event's exact name. */
type Listeners = { [Name in keyof PursuitEvents as `on${Name}`]?: (event: PursuitEvents[Name]) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "pursuit-game": DetailedHTMLProps<HTMLAttributes<PursuitGame>, PursuitGame> & PursuitAttributes & Listeners;
    }
  }
}
