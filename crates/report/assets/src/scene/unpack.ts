// Reverses `pack.rs`. The data say where each field lies and how it is scaled, so no layout is written here.

import type { PackedScene, Quantised, Records } from "../data.ts";

export type Scene = ReturnType<typeof unpackScene>;

/** One point's temperatures in °C, at rising times in seconds. */
export interface History {
  times: Float32Array;
  temperatures: Float32Array;
}

/** A way to colour the part: a value or NaN for each point. */
export interface Field {
  label: string;
  values: Float32Array;
  /** The distorted part that it is drawn on: the magnification, and how far each point is drawn from its place. */
  shape?: { times: number; shifts: [number, number, number][] } | undefined;
}

/** `Uint8Array.fromBase64` is not used, as a report is mailed to people with older browsers. */
function bytesOf(base64: string): ArrayBuffer {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes.buffer;
}

/** A function that gives a copy of `columns`, with the value at `start + column` in place of each column. */
function readerOf(columns: unknown, values: Float32Array): (start: number) => unknown {
  if (typeof columns === "number") return (start) => values[start + columns];
  const fields = Object.entries(columns as object).map(([name, own]) => ({ name, read: readerOf(own, values) }));
  if (Array.isArray(columns)) return (start) => fields.map(({ read }) => read(start));
  return (start) => {
    const record: Record<string, unknown> = {};
    for (const { name, read } of fields) record[name] = read(start);
    return record;
  };
}

function recordsOf<R>({ columns, stride, base64 }: Records<R>): R[] {
  const values = new Float32Array(bytesOf(base64));
  const read = readerOf(columns, values);
  return Array.from({ length: values.length / stride }, (_, row) => read(row * stride) as R);
}

function valuesOf({ zero, step, base64 }: Quantised): Float32Array {
  return new Float32Array(new Uint16Array(bytesOf(base64))).map((count) => zero + step * count);
}

/** Where lists of these lengths start and end, when they are laid end to end. */
function spansOf(lengths: number[]): [number, number][] {
  let end = 0;
  return lengths.map((length) => [end, (end += length)]);
}

export function unpackScene(packed: PackedScene) {
  const { outlines, histories, fields } = packed;
  const [times, temperatures] = [valuesOf(histories.times_s), valuesOf(histories.temperatures_c)];
  const corners = recordsOf(outlines.corners);
  const rings = spansOf(outlines.layers.flatMap((lengths) => lengths ?? [])).map((span) => corners.slice(...span));
  const shapes = packed.shapes.map((own) => ({ first: own[0], times: own[1], shifts: recordsOf(own[2]) }));
  return {
    ...packed,
    facets: recordsOf(packed.facets),
    corners: recordsOf(packed.corners),
    models: packed.models.map(([points, triangles]) => ({
      corners: new Float32Array(bytesOf(points.base64)),
      triangles: new Uint32Array(new Float32Array(bytesOf(triangles.base64))),
    })),
    poses: recordsOf(packed.poses),
    points: recordsOf(packed.points),
    pieces: recordsOf(packed.pieces),
    strikes_s: recordsOf(packed.strikes_s),
    travels: recordsOf(packed.travels),
    outlines: outlines.layers.map((lengths) => lengths && rings.splice(0, lengths.length)),
    histories: spansOf(histories.lengths).map((span): History => {
      return { times: times.subarray(...span), temperatures: temperatures.subarray(...span) };
    }),
    fields: fields.map(([label, values], index): Field => {
      return {
        label,
        values: Float32Array.from(recordsOf(values)),
        shape: shapes.findLast((own) => own.first <= index),
      };
    }),
  };
}
