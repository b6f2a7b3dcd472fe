"""What all checks share: the built binary, the browsers, and the folder of other people's files beside the checkout."""

import json
import os
import subprocess
from pathlib import Path

import browser
import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
BINARY = Path(os.environ.get("INTERPASS", ROOT / "target" / "release" / "interpass"))

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is absent")


def attempt(*arguments):
    return subprocess.run([BINARY, *map(str, arguments)], capture_output=True, text=True, check=False)


def run(*arguments):
    done = attempt(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def refusal(*arguments):
    done = attempt(*arguments)
    assert done.returncode == 2, done.stdout + done.stderr
    return done.stderr


@pytest.fixture(scope="module")
def browsers():
    """Gives a browser by its name, and starts each only once."""
    started = {}
    with sync_playwright() as playwright:
        starters = {
            "chromium": (browser.CHROMIUM, lambda: browser.chromium(playwright)),
            "no-webgl": (browser.CHROMIUM, lambda: browser.chromium(playwright, "--disable-3d-apis")),
            "firefox": (browser.FIREFOX and os.environ.get("DISPLAY"), lambda: browser.firefox(playwright)),
        }

        def named(name):
            is_there, start = starters[name]
            if not is_there:
                pytest.skip(f"{name} is not installed, or has no display")
            return started.get(name) or started.setdefault(name, start())

        yield named


@pytest.fixture
def new_page(browsers):
    """A narrow page has a touch screen. Afterwards, no page may have had an error or asked another address."""
    faults, contexts = [], []
    expect.set_options(timeout=120_000)

    def is_fault(said):
        """A refusal or a stopped server is no error of the page's."""
        return said.type == "error" and not said.text.startswith("Failed to load resource")

    def open_page(name, address, width=1200):
        contexts.append(browsers(name).new_context(viewport={"width": width, "height": 900}, has_touch=width < 500))
        page = contexts[-1].new_page()
        page.set_default_timeout(120_000)
        page.on("console", lambda said: is_fault(said) and faults.append(said.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda asked: asked.url.startswith((address, "data:", "blob:")) or faults.append(asked))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
