"""The manual: its examples run and print what it shows, and its links lead somewhere."""

import re
import tomllib

import manual
import pytest
from conftest import ROOT

pytestmark = pytest.mark.filterwarnings("ignore::interpass.InterpassWarning")


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.stem)
def test_a_pages_examples_print_what_it_shows(page, tmp_path):
    for example in manual.examples(page, tmp_path):
        assert example.shown and manual.missing(example) == [], "\n".join(example.printed)


def test_a_stale_figure_or_word_is_noticed():
    printed = ["Beads  24 layers of 2.23 mm", "Build time  1 h 59 min"]
    assert manual.missing(manual.Example(printed, ["Beads  24 layers ...", "Build time  2 h 0 min"], (0, 0))) == []
    for stale in ("Beads  27 layers of 2.23 mm", "Beads  24 turns of 2.23 mm", "Beads  24 layers"):
        assert manual.missing(manual.Example(printed, [stale], (0, 0))) == [stale]


@pytest.mark.parametrize(
    "page", [*manual.PAGES, ROOT / "CHANGELOG.md", ROOT / "ARCHITECTURE.md"], ids=lambda own: own.stem
)
def test_links_lead_to_a_file_and_a_heading(page):
    for target, _, anchor in (own.partition("#") for own in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text())):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", file.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", own).lower().replace(" ", "-") for own in headings], anchor


def test_the_architecture_lists_each_crate_with_what_it_uses():
    table = (ROOT / "ARCHITECTURE.md").read_text().partition("\n## ")[0]
    rows = dict(re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", table, re.MULTILINE))
    assert sorted(rows) == sorted(own.name for own in (ROOT / "crates").iterdir())
    for name, listed in rows.items():
        manifest = tomllib.loads((ROOT / ("" if name == "cli" else f"crates/{name}") / "Cargo.toml").read_text())
        used = {own.removeprefix("interpass-") for own in manifest.get("dependencies", ()) if "interpass" in own}
        assert used - {"control", "fault", "files", "statistics", "units"} == set(re.findall(r"\w+", listed)), name
