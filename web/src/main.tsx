import "@board/palette.css";
import "@board/board.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import "./shell/shell.css";
import { render } from "preact";
import { App } from "./shell/App";

render(<App />, document.getElementById("app") as HTMLElement);

// Browsers have service workers only over HTTPS and on localhost.
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  addEventListener("load", () => navigator.serviceWorker.register("service-worker.js"));
}
