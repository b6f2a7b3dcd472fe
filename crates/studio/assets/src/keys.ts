// A job's or a cell's keys, by dotted names such as `probe.0.name`.

import type { Change } from "./data.ts";

type Table = Record<string, unknown>;

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null;
}

export function valueAt(keys: unknown, key: string): unknown {
  return key.split(".").reduce((table, name) => (isTable(table) ? table[name] : undefined), keys) ?? undefined;
}

export function countAt(keys: unknown, key: string): number {
  const list = valueAt(keys, key);
  return Array.isArray(list) ? list.length : 0;
}

export function textAt(keys: unknown, key: string): string | undefined {
  const value = valueAt(keys, key);
  return typeof value === "string" ? value : undefined;
}

export function numberAt(keys: unknown, key: string): number | undefined {
  const value = valueAt(keys, key);
  return typeof value === "number" ? value : undefined;
}

export function changesOf(values: Table): Change[] {
  return Object.entries(values).map(([key, value]) => ({ key, value: value ?? null }));
}

/** What the keys will be once the server has made a change, so that the forms need not wait for it. */
export function withChange(keys: unknown, { key, value }: Change): unknown {
  const set = (table: unknown, [name, ...rest]: string[]): unknown => {
    if (name === undefined) return value ?? undefined;
    if (value === null && !isTable(table)) return table;
    const own = set(isTable(table) ? table[name] : undefined, rest);
    if (!/^\d+$/.test(name)) return { ...(isTable(table) ? table : {}), [name]: own };
    return (Array.isArray(table) ? table : []).toSpliced(Number(name), 1, ...(own === undefined ? [] : [own]));
  };
  return set(keys, key.split("."));
}

/** Each key that is no table, with its value as text. */
export function flattened(keys: unknown, prefix = ""): [string, string][] {
  if (!isTable(keys)) return [[prefix, String(keys)]];
  if (Array.isArray(keys) && !keys.some(isTable)) return [[prefix, keys.join(", ")]];
  const entries = Object.entries(keys).flatMap(([name, own]) => flattened(own, prefix ? `${prefix}.${name}` : name));
  return entries.length > 0 ? entries : [[prefix, "on"]];
}
