// Where the user is. It stands in the address, so a reload and the browser's Back both keep it.

import { signal } from "@preact/signals";

/** `other` is the job that is compared with. */
export type Route = Partial<Record<"job" | "other" | "form" | "view", string | undefined>>;

function current(): Route {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export const route = signal(current());
addEventListener("hashchange", () => (route.value = current()));

export function linkTo(place: Route): string {
  const entries = Object.entries(place).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `#${new URLSearchParams(entries).toString()}`;
}

export function open(place: Route): void {
  location.hash = linkTo(place);
}

/** Adds no step to the browser's history. */
export function adjust(changes: Route): void {
  route.value = { ...route.value, ...changes };
  history.replaceState(null, "", linkTo(route.value));
}
