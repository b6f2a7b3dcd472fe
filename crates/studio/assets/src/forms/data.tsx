// The form that brings in trial beads, scans and thermocouple logs, and puts what is fitted from them into the job.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { TABLES } from "../bringing.ts";
import { countAt, valueAt } from "../keys.ts";
import { join, nameOf } from "../paths.ts";
import { adjust } from "../route.ts";
import { upload } from "../server.ts";
import type { Session } from "../session.ts";
import { stored } from "../stored.ts";
import { type Field, fieldOf, worded } from "./field.ts";
import { Fold } from "./fold.tsx";
import { FilePicker } from "./inputs.tsx";
import { unitsField } from "./parts.tsx";
import { Row } from "./row.tsx";

type Kind = "beads" | "scan" | "fit";
/** What has been chosen and typed, by each field's key. */
type Entries = Partial<Record<string, unknown>> & { clouds?: string[]; last?: Kind };

const CLOUDS = [".pcd", ".ply", ".xyz", ".csv", ".txt", ".asc", ".pts"];
const TABLE_FILE = { accepts: TABLES, isOptional: true };

const TRIALS: Field[] = [{ key: "table", label: "Bead table", kind: TABLE_FILE, usual: "None" }];
const SCANS: Field[] = [
  {
    key: "settings",
    label: "Sheet of settings",
    kind: TABLE_FILE,
    usual: "None",
    help: "For several beads in a scan: a row each, with file, wfs_m_min and ws_mm_s.",
  },
  unitsField("units", "As the files suggest"),
  {
    key: "spacing_mm",
    label: "Spacing along",
    unit: "mm",
    help: "Only for a table of profiles or a matrix of heights.",
  },
  { key: "across_mm", label: "Spacing across", unit: "mm", help: "Only for a matrix." },
];
const LOG: Field[] = [
  { key: "log", label: "Log", kind: TABLE_FILE, usual: "None" },
  { key: "offset_s", label: "Build starts at", unit: "s", usual: "found", help: "On the log's clock." },
];
export const DATA_FIELDS = [...TRIALS, ...SCANS, ...LOG];

function settingFields(cloud: string): Field[] {
  return [
    { key: `feed of ${cloud}`, label: "Wire feed", unit: "m/min" },
    { key: `speed of ${cloud}`, label: "Welding speed", unit: "mm/s" },
  ];
}

/** The settings that were typed for each scan, as the sheet that the server reads. */
function sheetOf(entries: Entries): { name: string; content: string } | undefined {
  const rows = (entries.clouds ?? [])
    .map((cloud) => [`"${cloud.replaceAll('"', '""')}"`, ...settingFields(cloud).map(({ key }) => entries[key])])
    .filter((row) => row.slice(1).some((value) => value !== undefined));
  const content = [["file", "wfs_m_min", "ws_mm_s"], ...rows].map((row) => row.join()).join("\n");
  return rows.length > 0 ? { name: "settings.csv", content } : undefined;
}

function requestOf(kind: Kind, entries: Entries, job: string, folder: string): unknown {
  const file = (name: unknown) => (typeof name === "string" ? join(folder, name) : undefined);
  const { table, clouds, settings, units, spacing_mm, across_mm, log, offset_s } = entries;
  if (kind === "beads") return { beads_compare: { table: file(table) } };
  if (kind === "fit") return { calibrate: { job, log: file(log), offset_s } };
  const spacing = [spacing_mm, across_mm].filter((mm) => mm !== undefined);
  return {
    scan: { clouds: clouds?.map(file), settings: file(settings) ?? sheetOf(entries), units, spacing_mm: spacing },
  };
}

export function DataForm({ session }: { session: Session }): JSX.Element {
  const { project, fit } = session;
  const state = useMemo(() => stored<Entries>(localStorage, `data of ${project.path}`, {}), [project]);
  const entries = state.value;
  const { clouds = [], table, log, last } = entries;
  const enter = (values: Entries) => (state.value = { ...state.value, ...values });
  const start = async (kind: Kind) => {
    enter({ last: kind });
    adjust({ view: "Fit", other: undefined });
    await project.refresh();
    const request = requestOf(kind, state.value, project.path, project.folder);
    await fit.start("fit", { request, out: join(project.folder, kind) });
  };

  const failure = fit.failure.value;
  const rows = (kind: Kind, fields: Field[]) => {
    const faulty = failure && last === kind && fieldOf(failure, fields, ({ key }) => entries[key]);
    return fields.map((field) => (
      <Row
        key={field.key}
        field={field}
        value={entries[field.key]}
        usual={field.usual}
        error={failure && faulty === field ? worded(failure.text, fields) : undefined}
        folder={project.folder}
        set={(value) => enter({ [field.key]: value })}
      />
    ));
  };
  const action = (kind: Kind, isReady: unknown, words: string) => (
    <button disabled={!isReady} onClick={() => void start(kind)}>
      {words}
    </button>
  );
  const useBeads = (name: unknown) =>
    session.hasParts &&
    typeof name === "string" &&
    (valueAt(project.keys.value, "part.beads") === name ? (
      <span class="in-use">The job uses these beads</span>
    ) : (
      <button class="main" onClick={() => project.set({ "part.beads": name })}>
        Use these beads
      </button>
    ));
  const addClouds = async (files: File[]) => {
    const names = await Promise.all(files.map((file) => upload(project.folder, file)));
    enter({ clouds: [...new Set([...(state.value.clouds ?? []), ...names])] });
  };
  const [saved, fitted] = [fit.saved.value, fit.fitted.value];
  const scanned = saved?.files.includes("beads.csv") && `${nameOf(saved.folder)}/beads.csv`;
  const rmse = valueAt(project.keys.value, "calibration.rmse_k");
  const isFitInUse = rmse !== undefined && fitted?.changes.some(({ value }) => valueAt(value, "rmse_k") === rmse);
  const useFit = () => project.set(Object.fromEntries(fitted?.changes.map(({ key, value }) => [key, value]) ?? []));

  return (
    <>
      <Fold title="Trial beads" note="A table of your own beads: wire feed, speed, width and height.">
        {rows("beads", TRIALS)}
        <div class="buttons">
          {action("beads", table, "Compare models")}
          {useBeads(table)}
        </div>
      </Fold>
      <Fold title="Scans of beads" note="Laser scans give such a table. Say how each bead was welded.">
        {clouds.map((cloud) => (
          <div class="cloud" key={cloud}>
            <div class="file">
              <b>{cloud}</b>
              <button onClick={() => enter({ clouds: clouds.filter((own) => own !== cloud) })}>Remove</button>
            </div>
            {!entries.settings && rows("scan", settingFields(cloud))}
          </div>
        ))}
        {clouds.length > 0 && rows("scan", SCANS)}
        <div class="buttons">
          <FilePicker accepts={CLOUDS} isMultiple onFiles={addClouds}>
            Add scans
          </FilePicker>
          {action("scan", clouds.length, "Measure")}
          {useBeads(scanned)}
        </div>
      </Fold>
      <Fold
        title="Thermocouple log"
        note="Fits the arc's efficiency and the cooling to a log of this build. Name a probe after each of its columns first."
      >
        {rows("fit", LOG)}
        {fitted?.warnings.map(({ text }) => (
          <p class="caution" key={text}>
            {worded(text, [])}
          </p>
        ))}
        <div class="buttons">
          {action("fit", log && countAt(project.keys.value, "probe") > 0, "Fit")}
          {fitted && !isFitInUse && (
            <button class="main" onClick={useFit}>
              Use these values
            </button>
          )}
          {typeof rmse === "number" && (isFitInUse || !fitted) && (
            <span class="in-use">The job has values that fit within {rmse.toFixed(1)} K</span>
          )}
        </div>
      </Fold>
    </>
  );
}
