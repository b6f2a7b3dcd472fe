// Written from the Rust types by `cargo test -p interpass-report`.

export type Content = {
/**
 * The blocks as HTML, with an empty element for each chart.
 */
blocks: string, charts: Array<Chart>, scene: PackedScene | null, };

export type Chart = { title: string, x_label: string, y_label: string, series: Array<Series>, is_to_scale: boolean, is_logarithmic: boolean, is_wide: boolean,
/**
 * A series was thinned, so the page warns that the CSV lacks rows.
 */
is_thinned: boolean, map: ColourMap | null, };

export type Series = { name: string, style: Style, x: Array<number | null>, y: Array<number | null>, };

export type Style = "line" | "dashed" | "points" | "faint" | "crosses" | "star" | "line_points" | "faint_line" | "bold" | "label";

export type ColourMap = {
/**
 * The title of the colour bar, with its unit.
 */
label: string,
/**
 * Where each column lies.
 */
x: Array<number>,
/**
 * Where each row lies.
 */
y: Array<number>,
/**
 * A row for each `y`.
 */
values: Array<Array<number | null>>,
/**
 * Draws bands between contour lines, instead of a colour for each value.
 */
has_contours: boolean, };

export type PackedScene = { duration_s: number, plate_mm: [[number, number, number], [number, number, number]], plate_points: [number, number], facets: Records<Facet>, corners: Records<[number, number, number]>, is_substrate: boolean,
/**
 * Each one's corners and triangles.
 */
models: Array<[Records<[number, number, number]>, Records<[number, number, number]>]>, clamps: Array<[[number, number, number], [number, number, number]]>, torch: Array<[number, number, number]>, poses: Records<Pose>, points: Records<[number, number, number]>, pieces: Records<Piece>, strikes_s: Records<number>, travels: Records<Travel>, outlines: Outlines, is_surface: boolean, histories: Histories, range_c: [number, number], limit_c: number | null, probes: Array<[string, [number, number, number]]>, marks: Array<Mark>, fields: Array<[string, Records<number>]>,
/**
 * Each one's first field, its magnification and its shifts.
 */
shapes: Array<[number, number, Records<[number, number, number]>]>, };

export type Records<R> = {
/**
 * A record in which each number is its own offset from the record's start.
 */
columns: R,
/**
 * How many numbers a record has.
 */
stride: number, base64: string, };

export type Quantised = { zero: number, step: number, base64: string, };

export type Histories = {
/**
 * How many samples each point has.
 */
lengths: Array<number>, times_s: Quantised, temperatures_c: Quantised, };

export type Outlines = {
/**
 * For each layer, how many corners each of its lines has. A null repeats the layer below.
 */
layers: Array<Array<number> | null>, corners: Records<[number, number]>, };

export type Piece = {
/**
 * Where it starts, on the bead's top.
 */
from: [number, number, number],
/**
 * Where it ends, on the bead's top.
 */
to: [number, number, number],
/**
 * The unit vector from the bead's top towards the torch.
 */
axis: [number, number, number],
/**
 * The bead's width.
 */
width: number,
/**
 * How far the bead's top is above the layer below.
 */
height: number,
/**
 * When it appears.
 */
time_s: number,
/**
 * The index of the point whose colour it takes.
 */
point: number,
/**
 * Its layer, from 0.
 */
layer: number,
/**
 * 1 if the arc is struck at its start, and otherwise 0.
 */
strikes: number, };

export type Travel = {
/**
 * X and Y of its start.
 */
from: [number, number],
/**
 * X and Y of its end.
 */
to: [number, number],
/**
 * The layer that it is shown with, from 0.
 */
layer: number, };

export type Facet = {
/**
 * Indices into the scene's corners, anticlockwise seen from outside.
 */
corners: [number, number, number],
/**
 * The index of the point whose colour it takes.
 */
point: number, };

export type Pose = {
/**
 * On the slider's clock.
 */
time_s: number,
/**
 * The wire's tip.
 */
tip: [number, number, number],
/**
 * The unit vector from there towards the torch.
 */
axis: [number, number, number], };

export type Mark = {
/**
 * The warning's whole text, or the fact's label.
 */
about: string,
/**
 * Without one, it is the start of its first layer.
 */
place_mm: [number, number, number] | null,
/**
 * From 1. Its time is when the torch is nearest to its place in any of them, or in any at all if there are none.
 */
layers: Array<number>, };
