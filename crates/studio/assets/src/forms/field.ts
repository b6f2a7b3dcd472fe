// What a form is made of, and how a message finds the field that it is about.

import type { ComponentChildren } from "preact";
import type { Notice } from "../data.ts";
import { nameOf } from "../paths.ts";

/** Its value and its label. */
export type Option = [value: string, label: string];

export interface Field {
  key: string;
  label: string;
  help?: string;
  /** A number, unless this says otherwise. */
  kind?: "text" | "switch" | "XY" | "XYZ" | { options: Option[] } | { accepts: string[]; isOptional: boolean };
  unit?: string;
  /** What holds while it is empty, unless the last run says so itself. */
  usual?: string | number[] | undefined;
  /** The key of the summary that has the value which was chosen for it. */
  figure?: string;
  /** Its name in a request, by which messages call it. By default, the last part of its key. */
  option?: string;
  /** The file that has its key, if that is not the job. */
  path?: string;
  /** For a switch that has no key of its own. */
  isOn?: boolean;
  /** In place of setting its key to the value. */
  apply?: (value: unknown) => void;
}

export interface Group {
  title: string;
  note?: string | undefined;
  fields: Field[];
  /** It starts folded, unless one of its keys is set. */
  isRare?: boolean;
  /** Buttons, and whatever else follows its fields. */
  after?: ComponentChildren;
}

export interface Form {
  name: string;
  groups: Group[];
}

function optionOf({ option, key }: Field): string {
  return option ?? key.slice(key.lastIndexOf(".") + 1);
}

/** Goes by the key if there is one, then by a name in the message, and last by the file. */
export function fieldOf(notice: Notice, fields: Field[], valueOf: (field: Field) => unknown): Field | undefined {
  if (notice.is_of_text) return undefined;
  const key = notice.key?.replace(/\[(\d+)\]/g, ".$1") ?? "";
  const isNamed = (field: Field) => new RegExp(`\`${optionOf(field)}=?\``).test(notice.message);
  const isItsFile = (field: Field) => {
    const value = valueOf(field);
    return typeof value === "string" && notice.file !== null && nameOf(value) === nameOf(notice.file);
  };
  return (
    fields.find((field) => field.key === key) ??
    fields.find((field) => optionOf(field) === key) ??
    fields.findLast((field) => key.startsWith(`${field.key}.`) && field.kind !== "switch") ??
    fields.find((field) => field.key.startsWith(`${key}.`) && isNamed(field)) ??
    fields.find(isNamed) ??
    fields.find(isItsFile)
  );
}

/** With each field's label where the message has its key. */
export function worded(message: string, fields: Field[]): string {
  // A line may break after a hyphen, and so part a coordinate from its sign.
  const labelled = message.replace(/\b([XYZ])-(?=\d)/g, "$1−").replace(/`([\w.]+)=?`/g, (whole, name: string) => {
    const field = fields.find((own) => own.key === name) ?? fields.find((own) => optionOf(own) === name);
    return field ? `“${field.label}”` : whole.replace("=`", "`");
  });
  // A message that starts with a file's name keeps its letters.
  return /^[a-z]+ /.test(labelled) ? labelled[0].toUpperCase() + labelled.slice(1) : labelled;
}

/** Takes a decimal comma. It throws where that could as well part the thousands. */
export function numberOf(typed: string): number | undefined {
  const text = typed.trim().replace("−", "-");
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(text)) {
    throw new Error(`Write ${text.replace(",", "")} or ${text.replace(",", ".")}, as ${text} could be either.`);
  }
  const number = /^[-+\d.,e]+$/i.test(text) ? Number(text.replace(",", ".")) : NaN;
  if (text && !Number.isFinite(number)) throw new Error(`“${typed}” is not a number.`);
  return text ? number : undefined;
}
