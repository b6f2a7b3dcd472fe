"""The manual's pictures, each a part of a report that one of its examples has written."""

import io
from dataclasses import dataclass
from pathlib import Path

from browser import chromium
from measure import ROOT
from PIL import Image
from playwright.sync_api import sync_playwright


@dataclass
class Picture:
    page: str
    # The example's output folder.
    out: str
    # Of the report's sections, the part in 3D or those whose titles match.
    sections: str = ".part"
    # How far through the build the clock is.
    share: float | None = None
    colour: str | None = None


def titled(*titles: str) -> str:
    return ", ".join(f"section:has(h2:text('{title}'))" for title in titles)


PICTURES = {
    "lug": Picture("step-to-robot", "plan", share=0.7),
    "lug-distortion": Picture("step-to-robot", "out", colour="Displacement, released (mm)"),
    "housing": Picture("building", "out", ".layers", share=0.5),
    "waits": Picture("waits", "out", titled("Probes")),
    "candidates": Picture("settings", "out", titled("Candidate settings")),
    "elbow": Picture("multi-axis", "out", share=0.8),
    "branch": Picture("robots", "out", share=0.8),
    "distortion": Picture("stress", "out", colour="Displacement, released (mm)"),
    "bead-numbers": Picture("welding", "out", ".layers", share=0.45),
    "corrected": Picture("correction", "after5", share=0.3),
    "as-built": Picture("twin", "built", titled("Interpass")),
    "report": Picture("reports", "out", share=0.6),
    "wall": Picture("simulating", "out", share=0.7),
    "job": Picture("jobs", "out", share=0.7),
    "fit": Picture("calibration", "fit", titled("layer_2")),
    "window": Picture("beads", "plan", titled("Process window")),
    "scanned": Picture("scans", "scanned", titled("plate.csv")),
    "forecast": Picture("surrogates", "soon", titled("layer_2")),
    "trained": Picture("training", "tested", "section:has(.chart)"),
}
# Round the first two sections that match.
BOX = """all => {
    const boxes = all.slice(0, 2).map(own => own.getBoundingClientRect());
    const [x, y] = ["left", "top"].map(side => Math.min(...boxes.map(box => box[side])));
    const [right, bottom] = ["right", "bottom"].map(side => Math.max(...boxes.map(box => box[side])));
    return {x: x + scrollX, y: y + scrollY, width: right - x, height: bottom - y};
}"""


def draw(page: Path, folder: Path) -> None:
    with sync_playwright() as playwright:
        for name, picture in ((name, own) for name, own in PICTURES.items() if own.page == page.stem):
            tab = chromium(playwright).new_page(viewport={"width": 1000, "height": 2400})
            tab.goto((folder / picture.out / "report.html").as_uri())
            if picture.share:
                tab.fill(".time", str(int(picture.share * float(tab.get_attribute(".time", "max") or 0))))
            if picture.colour:
                tab.get_by_label("Colour").select_option(label=picture.colour)
            tab.evaluate("document.activeElement.blur()")
            tab.wait_for_timeout(2500)
            shot = tab.screenshot(clip=tab.locator(picture.sections).evaluate_all(BOX), full_page=True)
            Image.open(io.BytesIO(shot)).quantize(255).save(ROOT / f"docs/images/{name}.png", optimize=True)
