"""From following an invitation on a phone that has never been here, until it offers a seat."""

import asyncio
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from bench.load.servers import twenties
from bench.scenarios import Figures
from tests.browser.chromium import HOST, launch

# Milliseconds added to each request, and bytes a second down and up. The first is the preset in Chromium's
# tools, which stretches the round trip to stand for DNS and handshakes. The second is the link itself.
NETWORKS = {
    "Slow 4G preset": (562.5, 180_000, 84_375),
    "150 ms and 1.6 Mbit/s": (150, 200_000, 93_750),
}
_CPU_SLOWDOWN = 4
_SIGHTS = {"s until a name can be typed": ".join input", "s until the table shows": "[data-seat]"}
_NOTE_WHEN_PAINTED = """window.painted = Promise.all(%s.map((selector) => new Promise((resolve) => {
    new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
})));"""


async def cold_open(opens: int = 5) -> Figures:
    return await asyncio.to_thread(_open_many, opens)


def _open_many(opens: int) -> Figures:
    figures = {}
    with twenties("embedded") as servers, sync_playwright() as playwright, launch(playwright) as browser:
        code, _ = servers.processes[0].table(people=2, start=False)  # type: ignore[attr-defined]
        url = f"http://{HOST}:{servers.port}/t/{code}"
        for name, network in NETWORKS.items():
            times = zip(*(_open(browser, url, *network) for _ in range(opens)), strict=True)
            figures[name] = {sight: median(it) / 1_000 for sight, it in zip(_SIGHTS, times, strict=True)}
    return figures


def _open(browser: Browser, url: str, latency: float, down: int, up: int) -> list[float]:
    with browser.new_context(viewport={"width": 360, "height": 720}, is_mobile=True) as context:
        page = context.new_page()
        page.add_init_script(_NOTE_WHEN_PAINTED % list(_SIGHTS.values()))
        tools = context.new_cdp_session(page)
        link = {"offline": False, "latency": latency, "downloadThroughput": down, "uploadThroughput": up}
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", link)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": _CPU_SLOWDOWN})
        page.goto(url)
        page.wait_for_timeout(4 * latency)  # looking sooner would take the slowed processor from the page
        for selector in _SIGHTS.values():
            page.wait_for_selector(selector)
        return list(page.evaluate("window.painted"))
