import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../parts/answer.js";
import { token, tokenIn } from "../server/access.js";
import { call } from "../server/call.js";
import { useAction } from "../server/use-action.js";

export function SignIn(): VNode {
  const [typed, setTyped] = useState("");
  const action = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    void action.run(async () => {
      const offered = tokenIn(typed.trim()) ?? typed.trim();
      await call("list_gates", { limit: 1 }, undefined, offered);
      token.set(offered);
    });
  };
  const refused = { code: "unauthorized", message: "The server does not know this token." };
  return (
    <form class="sign-in" onSubmit={submit}>
      <img src="icon.svg" alt="" />
      <h1>Sign in to Worklore</h1>
      <p>
        Paste the link that <code>worklore ui</code> printed, or your team's reviewer token.
      </p>
      <input
        type="password"
        aria-label="Token"
        required
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button primary" disabled={action.isRunning}>
        Sign in
      </button>
      {action.failure && <Problem failure={action.failure.code === refused.code ? refused : action.failure} />}
    </form>
  );
}
