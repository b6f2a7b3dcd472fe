// Paths in the studio's folder, which have `/` on any system.

export function join(folder: string, name: string): string {
  return folder && !name.startsWith("/") ? `${folder}/${name}` : name;
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

export function nameOf(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}

export function stemOf(path: string): string {
  return nameOf(path).replace(/\.[^.]*$/, "");
}

/** A job named job.toml goes by its folder. */
export function titleOf(job: string): string {
  return job.replace(/\.toml$/i, "").replace(/\/job$/, "");
}
