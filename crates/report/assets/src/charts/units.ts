// Keeps each unit on the line of its number.

const QUANTITY =
  /(\d[\d.,]* (?:± [\d.]+|°C|%|(?:[kcµm]?m|k?Wh?|kJ|J|kg|kN|MPa|HV|K|s|min|h)[²³]?(?:\/[\p{L}²]+)?(?!\p{L})))/u;

/** Every second piece is a number with its unit. */
export function splitAtUnits(text: string): string[] {
  return text.split(QUANTITY);
}

/** The text stays as it is, so it can still be searched and copied. */
export function tieUnits(element: Element): void {
  if (element.childElementCount > 0) return;
  const tied = (textContent: string) =>
    Object.assign(document.createElement("span"), { className: "tied", textContent });
  const pieces = splitAtUnits(element.textContent);
  if (pieces.length > 1) element.replaceChildren(...pieces.map((text, rank) => (rank % 2 ? tied(text) : text)));
}
