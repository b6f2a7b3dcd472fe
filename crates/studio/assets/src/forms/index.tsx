// All forms, and the field that a run's refusal belongs to.

import type { JSX } from "preact";
import type { Notice } from "../data.ts";
import { numberAt, valueAt } from "../keys.ts";
import { adjust, route } from "../route.ts";
import type { Session } from "../session.ts";
import { Tabs } from "../tabs.tsx";
import { cellGroups } from "./cell.tsx";
import { DATA_FIELDS, DataForm } from "./data.tsx";
import { Editor } from "./editor.tsx";
import { type Field, fieldOf, type Form, type Group, worded } from "./field.ts";
import { Fold } from "./fold.tsx";
import { heatGroups } from "./heat.tsx";
import { partsGroups } from "./parts.tsx";
import { clampAt, plateGroups } from "./plate.tsx";
import { Row } from "./row.tsx";
import { weldGroups } from "./weld.ts";

/** A session's forms as they are now. */
export class Forms {
  readonly session: Session;
  readonly all: Form[];
  readonly fields: Field[];

  constructor(session: Session) {
    const { project } = session;
    const note = "This is the whole project. The command line builds it just as the studio does.";
    const text = { title: project.path, note, fields: [], after: <Editor project={project} path={project.path} /> };
    const makers = {
      Parts: partsGroups,
      Plate: plateGroups,
      Beads: weldGroups,
      Heat: heatGroups,
      Cell: cellGroups,
      Data: () => [],
    };
    // A job that is not TOML has no keys to show.
    const forms = project.keys.value === null ? [] : Object.entries(makers);
    this.session = session;
    this.all = [
      ...forms.map(([name, groupsOf]) => ({ name, groups: groupsOf(session) })),
      { name: "Job", groups: [text] },
    ];
    this.fields = this.all.flatMap(({ groups }) => groups.flatMap(({ fields }) => fields));
  }

  valueIn({ key, path, isOn }: Field): unknown {
    const { project } = this.session;
    return isOn ?? valueAt(path ? project.keysOf(path) : project.keys.value, key);
  }

  worded(message: string): string {
    const inFolder = `${this.session.project.folder}/`;
    return worded(message.startsWith(inFolder) ? message.slice(inFolder.length) : message, [
      ...this.fields,
      ...DATA_FIELDS,
    ]);
  }

  /** A field stands for its line of the job or the cell. Any other file and line are worth naming. */
  textOf(notice: Notice): string {
    if (notice.is_of_text) return notice.text;
    const field = this.placeOf(notice)?.field;
    const isOfField = field && notice.file === (field.path ?? this.session.project.path);
    return this.worded(isOfField ? notice.message : notice.text);
  }

  /** A message about a line of the job or the cell that no field has belongs to that file's text. */
  placeOf(notice: Notice): { form: string; field: Field | undefined } | undefined {
    const { project } = this.session;
    const isOfCell = notice.file !== null && notice.file === project.cellPath.value;
    const fields = this.fields.filter(({ path, key }) => (isOfCell ? path || key === "part.machine" : !path));
    const clamp = clampAt(project, notice);
    const field = fieldOf({ ...notice, key: notice.key ?? clamp }, fields, (own) => this.valueIn(own));
    const form = this.all.find(({ groups }) => groups.some((group) => field && group.fields.includes(field)));
    if (form) return { form: form.name, field };
    if (isOfCell) return { form: "Cell", field };
    return notice.file === project.path && notice.line ? { form: "Job", field } : undefined;
  }

  /** Opens a message's form, and puts the cursor in its field. */
  reveal(notice: Notice): void {
    const place = this.placeOf(notice);
    adjust({ form: place?.form });
    setTimeout(() => {
      const row = document.querySelector(place?.field ? `[data-key="${place.field.key}"]` : ".editor");
      row?.closest("details")?.toggleAttribute("open", true);
      row?.scrollIntoView({ block: "center" });
      row?.querySelector<HTMLElement>("input, select, textarea")?.focus({ preventScroll: true });
    });
  }
}

function Fields({ forms, group }: { forms: Forms; group: Group }): JSX.Element {
  const { project, build, mistyped } = forms.session;
  const [failure, shown] = [build.failure.value, build.isStale.value ? undefined : build.shown.value];
  const faulty = failure && forms.placeOf(failure)?.field;
  const error = failure && forms.textOf(failure);
  const row = (field: Field) => {
    const { key, path = project.path, figure, apply } = field;
    const chosen = figure ? numberAt(shown?.summary, figure) : field.path ? undefined : numberAt(shown?.resolved, key);
    const warning = shown?.warnings.find((own) => own.key !== null && forms.placeOf(own)?.field === field);
    return (
      <Row
        key={key}
        field={field}
        value={forms.valueIn(field)}
        usual={chosen === undefined ? field.usual : Number(chosen.toPrecision(chosen < 100 ? 3 : 4))}
        error={field === faulty ? error : undefined}
        caution={warning && forms.textOf(warning)}
        onTypo={() => {
          mistyped.value = [...mistyped.value, field.label];
          return () => (mistyped.value = mistyped.value.toSpliced(mistyped.value.indexOf(field.label), 1));
        }}
        folder={project.folder}
        set={apply ?? ((value) => project.set({ [key]: value }, { path }))}
      />
    );
  };
  const isInUse = (field: Field) => field === faulty || forms.valueIn(field) !== undefined;
  return (
    <Fold title={group.title} note={group.note} opens={!group.isRare || group.fields.some(isInUse)}>
      {group.fields.map(row)}
      {group.after && <div class="buttons">{group.after}</div>}
    </Fold>
  );
}

export function Sidebar({ forms }: { forms: Forms }): JSX.Element {
  const form = forms.all.find(({ name }) => name === route.value.form) ?? forms.all[0];
  const failure = forms.session.build.failure.value;
  return (
    <aside class="forms" aria-label="Settings">
      <Tabs
        names={forms.all.map(({ name }) => name)}
        chosen={form.name}
        faulty={failure && forms.placeOf(failure)?.form}
        onChoose={(name) => adjust({ form: name })}
      />
      <div class="form" role="tabpanel" key={form.name}>
        {form.name === "Data" && <DataForm session={forms.session} />}
        {form.groups.map((group) => (
          <Fields key={group.title} forms={forms} group={group} />
        ))}
      </div>
    </aside>
  );
}
