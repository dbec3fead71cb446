"""The installed studio serves a screen in each language, and every file that its page needs."""

import subprocess
import sys
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

static = Path(__file__).parent.parent / "studio" / "static"
command = [sys.executable, "-m", "fairdeck", "studio", "--no-open", "--port", "0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as studio:
    try:
        address, browser = studio.stdout.readline().strip(), build_opener(ProxyHandler({}), HTTPCookieProcessor())

        def get(path):
            return browser.open(address + path, timeout=120).read()

        assert b'value="plain"' in get("start")
        assert "החפיסה".encode() in get("balance?game=super-donkey&lang=he")
        assert all(get(f"static/{path.name}") == path.read_bytes() for path in static.iterdir())
    finally:
        studio.kill()
