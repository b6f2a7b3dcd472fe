"""How much longer a result takes in the studio than at the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter

from browser import Studio, chromium, drop
from measure import BINARY, ROOT, SHARED, interpass, report
from playwright.sync_api import Page, sync_playwright

# Reading a pixel waits until the picture has really been drawn.
DRAWN = """() => new Promise(done => setTimeout(() => {
    const context = document.querySelector("canvas").getContext("webgl2");
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    done(performance.now());
}))"""
WATCH = f"""() => {{
    window.shownAt = {{}};
    const begun = new Set();
    new MutationObserver(async () => {{
        const step = document.querySelector(".progress")?.dataset.shown;
        if (step && !begun.has(step) && begun.add(step)) shownAt[step] = await ({DRAWN})();
    }}).observe(document.body, {{subtree: true, attributeFilter: ["data-shown"]}});
}}"""


@contextmanager
def first_page(folder: Path) -> Iterator[Page]:
    """A new server and a new browser, so that nothing is cached."""
    studio = Studio(BINARY, folder)
    try:
        with sync_playwright() as playwright:
            page = chromium(playwright).new_page(viewport={"width": 1440, "height": 900})
            page.set_default_timeout(900_000)
            page.goto(studio.address, wait_until="networkidle")
            page.evaluate(WATCH)
            yield page
    finally:
        studio.stop()


def seconds_to(page: Page, step: str) -> float:
    page.wait_for_function("step => shownAt[step]", arg=step, polling=100)
    return float(page.evaluate("step => (shownAt[step] - droppedAt) / 1000", step))


def run(folder: Path) -> None:
    part, times_s = ROOT / "examples/housing.stl", []
    for _ in range(7):
        with first_page(folder) as page:
            drop(page, part)
            times_s.append([seconds_to(page, step) for step in ("beads", "heat")])
    for name, flags, own_s in zip(("beads", "heat"), (["--no-thermal"], []), zip(*times_s, strict=True), strict=True):
        command_s = interpass("build", part, *flags, "--out", folder / "out", threads=2).wall_s
        report(
            f"from dropping the housing to its {name}",
            f"{median(own_s):.2f} s, at most {max(own_s):.2f}; the command takes {command_s:.2f} s",
        )


def run_bracket(folder: Path) -> None:
    part, job = SHARED / "real/parts/owlunds_topo_shelf.stl", folder / "bracket.toml"
    job.write_text(f'[part]\nfile = "{part.name}"\nallow_unsupported = true\n')
    with first_page(folder / "projects") as page:
        drop(page, job, part)
        report("from dropping the bracket to its beads", f"{seconds_to(page, 'beads'):.1f} s")
        start_s = perf_counter()
        page.get_by_role("tab", name="Heat").click()
        page.get_by_label("Interpass limit").wait_for()
        report("opening a form while its heat is found", f"{perf_counter() - start_s:.2f} s")
        report("to its heat", f"{seconds_to(page, 'heat'):.0f} s")
        start_s = perf_counter()
        for share in range(10):
            page.fill(".time", str(10_000 * share + 50_000))
            page.evaluate(DRAWN)
        report("a move of its time slider, drawn in software", f"{(perf_counter() - start_s) / 10:.2f} s")
    for flags in (["--no-thermal"], []):
        built = interpass("build", part, "--allow-unsupported", *flags, "--out", folder / "out", threads=2, repeats=1)
        report(" ".join(["its build at the command line", *flags]), f"{built.wall_s:.1f} s")
