"""Makes the icons from public/icon.svg, and the blank video that keeps a display on.

Run `./run with python web/make_media.py` after changing the icon. It needs chromium and ffmpeg on PATH.
"""

import shutil
import subprocess
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).parent / "public"
# A launcher may crop a maskable icon to a circle four fifths as wide.
MASKABLE = "body { background: #17694a } svg { transform: scale(0.86) }"
# Android draws a notification's badge from its outline alone.
BADGE = "svg > rect, g > rect { display: none } svg { transform: scale(3.2) translate(-9%, -1%) }"
ICONS = [
    ("icon-192.png", 192, ""),
    ("icon-512.png", 512, ""),
    ("maskable-192.png", 192, MASKABLE),
    ("maskable-512.png", 512, MASKABLE),
    ("badge.png", 96, BADGE),
]
BLANK_VIDEO = (
    "-f lavfi -i color=black:size=64x64:rate=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 4 "
    "-c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 -c:a aac "
    "-movflags +faststart -fflags +bitexact -flags +bitexact -map_metadata -1"
)


def draw_icons() -> None:
    svg = (PUBLIC / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, size, style in ICONS:
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }} {style}</style>{svg}")
            picture = Image.open(BytesIO(page.screenshot(omit_background=True)))
            picture.quantize(method=Image.Quantize.FASTOCTREE).save(PUBLIC / name, optimize=True)


if __name__ == "__main__":
    draw_icons()
    subprocess.run(["ffmpeg", "-y", "-v", "error", *BLANK_VIDEO.split(), PUBLIC / "awake.mp4"], check=True)
