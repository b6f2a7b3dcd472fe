"""The studio in a real browser, for benchmarks and checks."""

import base64
import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import Browser, Page, Playwright

CHROMIUM = shutil.which("chromium")
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([Uint8Array.fromBase64(text)], name));
    window.droppedAt = performance.now();
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


class Studio:
    """The command, serving a folder. Once stopped, it starts again at the same address."""

    def __init__(self, binary: Path, folder: Path) -> None:
        self.binary, self.folder, self.port = binary, folder, 0
        self.start()

    def start(self) -> None:
        command = [str(self.binary), "studio", str(self.folder), "--port", str(self.port), "--no-open"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.process.stdout
        self.address = self.process.stdout.readline().strip()
        self.port = int(self.address.rstrip("/").rpartition(":")[2])

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


def chromium(playwright: Playwright, *flags: str) -> Browser:
    """It draws WebGL in software where there is no graphics card."""
    return playwright.chromium.launch(executable_path=CHROMIUM, args=["--enable-unsafe-swiftshader", *flags])


def firefox(playwright: Playwright) -> Browser:
    """Mozilla's own, and not Playwright's patched one. It has WebGL only in a window, so it needs a display."""
    prefs: dict[str, str | float | bool] = {"webgl.force-enabled": True}
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=FIREFOX, headless=False, firefox_user_prefs=prefs
    )


def drop(page: Page, *files: Path) -> None:
    page.evaluate(DROP, [(file.name, base64.b64encode(file.read_bytes()).decode()) for file in files])
