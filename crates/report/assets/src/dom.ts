// Finds the elements of a page.

/** The first match of `selector`. It throws if the template has none of that class. */
export function find<T extends Element>(selector: string, Class: new () => T, within: ParentNode = document): T {
  const element = within.querySelector(selector);
  if (element instanceof Class) return element;
  throw new Error(`the page has no ${Class.name} at ${selector}`);
}

/** The JSON that the page embeds in the script element with this id. */
export function embedded(id: string): unknown {
  return JSON.parse(find(`#${id}`, HTMLScriptElement).text);
}
