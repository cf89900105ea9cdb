import type { Backdrop } from "@board/position.js";

/** The build asks the engine for it, so that a board is drawn before the engine has loaded. */
declare const CLASSIC_BACKDROP: Backdrop;

/** The 9 × 9 grid with its boxes. */
export const CLASSIC = CLASSIC_BACKDROP;
