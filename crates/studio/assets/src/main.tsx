// The studio's app. It edits a job file, asks the server to run it, and shows the answer in the reports' own views.

import { type JSX, render } from "preact";
import { find } from "../../../report/assets/src/dom.ts";
import { route } from "./route.ts";
import { attempt, contents, isConnected, mishap, refreshContents } from "./server.ts";
import { Start } from "./start.tsx";
import { Workspace } from "./workspace.tsx";

function App(): JSX.Element {
  const { job } = route.value;
  return (
    <>
      {contents.value && (job ? <Workspace key={job} path={job} /> : <Start {...contents.value} />)}
      <div class="alerts">
        {!isConnected.value && (
          <p role="alert">
            The studio has stopped. Start “interpass studio” again, and this page goes on with your changes.
          </p>
        )}
        {mishap.value && (
          <p role="alert">
            {mishap.value} <button onClick={() => (mishap.value = undefined)}>Close</button>
          </p>
        )}
      </div>
    </>
  );
}

route.subscribe(() => (mishap.value = undefined));
attempt(refreshContents());
// A browser's first WebGL context is slow to start, and nobody is waiting yet.
if (!route.peek().job) setTimeout(() => document.createElement("canvas").getContext("webgl2"), 100);
render(<App />, find("#studio", HTMLElement));
