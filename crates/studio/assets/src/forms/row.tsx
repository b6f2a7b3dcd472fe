// One field: its label, its input, its help and its error.

import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { upload } from "../server.ts";
import { type Field, numberOf } from "./field.ts";
import { FilePicker, Typed } from "./inputs.tsx";

interface Props {
  field: Field;
  value: unknown;
  /** What holds while it is empty. */
  usual?: string | number | number[] | undefined;
  error?: string | undefined;
  /** A warning about its value. */
  caution?: string | undefined;
  /** Where a file that is chosen goes. */
  folder: string;
  set: (value: unknown) => void;
  /** Is called when it shows text that could not be used. What it gives is called when that is over. */
  onTypo?: () => () => void;
}

/** A fitted number has more digits than its field can show. */
function textOf(value: unknown): string {
  return typeof value === "number" ? String(Number(value.toPrecision(7))) : typeof value === "string" ? value : "";
}

export function Row({ field, value, usual, error, caution, folder, set, onTypo }: Props): JSX.Element {
  const { key, label, help, kind, unit } = field;
  // A typo stands until its own input gets another value.
  const [id, [typos, setTypos]] = [useId(), useState<{ axis: number; beside: unknown; reason: string }[]>([])];
  const valueOn = (axis: number): unknown => (Array.isArray(value) ? value[axis] : value);
  const standing = typos.filter(({ axis, beside }) => beside === valueOn(axis));
  const typo = standing.at(0)?.reason;
  const fault = typo ?? error;
  useLayoutEffect(() => {
    if (standing.length < typos.length) setTypos(standing);
  });
  useLayoutEffect(() => (typo ? onTypo?.() : undefined), [typo]);
  const parsed =
    (parse: (text: string) => unknown, axis = 0) =>
    (text: string) => {
      const others = standing.filter((own) => own.axis !== axis);
      try {
        set(parse(text));
        setTypos(others);
      } catch (mistake) {
        setTypos([...others, { axis, beside: valueOn(axis), reason: (mistake as Error).message }]);
      }
    };

  let input: JSX.Element;
  if (kind === "switch") {
    input = (
      <input type="checkbox" id={id} checked={Boolean(value)} onChange={(own) => set(own.currentTarget.checked)} />
    );
  } else if (kind === "XY" || kind === "XYZ") {
    const [given, usuals] = [value, usual].map((own): unknown[] => (Array.isArray(own) ? own : []));
    // Emptying a coordinate goes back to the usual place, where there is one.
    const placeWith = (axis: number) => (text: string) => {
      const mm = numberOf(text);
      if (mm === undefined && usuals.length === 0) throw new Error(`${kind[axis]} needs a number.`);
      return mm === undefined
        ? undefined
        : Array.from(kind, (_, own) => (own === axis ? mm : (given[own] ?? usuals[own] ?? 0)));
    };
    const coordinate = (name: string, axis: number) => (
      <span key={name} data-axis={name}>
        <Typed
          id={axis === 0 ? id : undefined}
          name={`${label} ${name}`}
          value={textOf(given[axis])}
          placeholder={textOf(usuals[axis])}
          isNumber
          isInvalid={Boolean(fault)}
          onCommit={parsed(placeWith(axis), axis)}
        />
      </span>
    );
    input = <div class="coordinates">{Array.from(kind, coordinate)}</div>;
  } else if (typeof kind === "object" && "options" in kind) {
    const own = typeof value === "object" ? "(as in the file)" : textOf(value);
    const known = kind.options.find(([name]) => name.toLowerCase() === own.toLowerCase());
    const chosen = known ?? (own ? [own, own] : kind.options[0]);
    const options = kind.options.includes(chosen) ? kind.options : [chosen, ...kind.options];
    input = (
      <select id={id} value={chosen[0]} onChange={({ currentTarget }) => set(currentTarget.value || undefined)}>
        {options.map(([name, words]) => (
          <option key={name} value={name}>
            {words}
          </option>
        ))}
      </select>
    );
  } else if (typeof kind === "object") {
    input = (
      <div class="file">
        <output id={id}>{textOf(value) || textOf(usual)}</output>
        <FilePicker accepts={kind.accepts} onFiles={async ([file]) => set(await upload(folder, file))}>
          {value ? "Replace" : "Choose"}
        </FilePicker>
        {kind.isOptional && Boolean(value) && <button onClick={() => set(undefined)}>Remove</button>}
      </div>
    );
  } else {
    const [isNumber, placeholder] = [kind !== "text", textOf(usual)];
    const onCommit = isNumber ? parsed(numberOf) : set;
    input = <Typed {...{ id, placeholder, isNumber, onCommit }} value={textOf(value)} isInvalid={Boolean(fault)} />;
  }
  return (
    <div class={fault ? "field faulty" : "field"} data-key={key}>
      <label for={id}>
        {label}
        {unit && <span class="unit"> {unit}</span>}
      </label>
      {input}
      {fault && <p class="error">{fault}</p>}
      {caution && <p class="caution">{caution}</p>}
      {help && <p class="note">{help}</p>}
    </div>
  );
}
