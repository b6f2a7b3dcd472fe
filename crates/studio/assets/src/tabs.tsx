// A row of tabs.

import type { JSX } from "preact";

interface Props {
  names: string[];
  chosen: string;
  /** The one that has an error. */
  faulty?: string | undefined;
  onChoose: (name: string) => void;
}

export function Tabs({ names, chosen, faulty, onChoose }: Props): JSX.Element {
  return (
    <div class="tabs" role="tablist">
      {names.map((name) => (
        <button
          key={name}
          role="tab"
          class={name === faulty ? "faulty" : ""}
          aria-selected={name === chosen}
          onClick={() => onChoose(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
