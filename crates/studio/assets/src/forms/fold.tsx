// Fields under a heading that folds them away.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  note?: string | undefined;
  /** It opens whenever this becomes true, and only the user closes it. */
  opens?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, note, opens = true, children }: Props): JSX.Element {
  const [fold, wasOpen] = [useRef<HTMLDetailsElement>(null), useRef(opens)];
  useEffect(() => {
    if (opens && fold.current) fold.current.open = true;
  }, [opens, fold]);
  return (
    <details class="group" ref={fold} open={wasOpen.current}>
      <summary>{title}</summary>
      {note && <p class="note">{note}</p>}
      {children}
    </details>
  );
}
