import { render } from "preact";
import { adoptTokenFromLink } from "./server/access.js";
import { App } from "./shell/app.js";

adoptTokenFromLink();
addEventListener("hashchange", adoptTokenFromLink);
render(<App />, document.body);
