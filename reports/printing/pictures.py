"""A card's picture, checked and brought down to the size at which it is printed."""

import base64
import io
import warnings
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps

from fairdeck.sim.errors import InputError
from fairdeck.sim.files import os_reason
from fairdeck.sim.limits import MAX_FACES
from fairdeck.sim.messages import Message
from fairdeck.sim.reading import on_disk

MOST_MEGABYTES, MOST_MEGAPIXELS = 30, 64
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_PIXELS = (560, 800)  # the largest place on a card, at 400 to the inch


def picture_at(path: Path) -> str:
    """As an SVG that holds it, since the typesetter can be handed nothing but text."""
    try:
        path = on_disk(path)
        status = path.stat()
    except (OSError, ValueError) as error:
        raise InputError(Message("print-picture-missing", path=path, reason=os_reason(error))) from None
    if not path.is_file():
        raise InputError(Message("print-picture-unreadable", path=path))
    if status.st_size > MOST_MEGABYTES * 2**20:
        raise _too_large(path)
    return _read(path, (path.resolve(), status.st_mtime_ns, status.st_size))


def _too_large(path: Path) -> InputError:
    return InputError(Message("print-picture-large", path=path, megabytes=MOST_MEGABYTES, megapixels=MOST_MEGAPIXELS))


@lru_cache(maxsize=2 * MAX_FACES)
def _read(path: Path, version: object) -> str:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height <= MOST_MEGAPIXELS * 10**6:
                return _wrapped(_shrunk(image))
    except Image.DecompressionBombError:
        pass
    except PermissionError as error:
        raise InputError(Message("print-picture-missing", path=path, reason=os_reason(error))) from None
    except (OSError, ValueError, SyntaxError, EOFError):  # each of which Pillow raises for a damaged file
        raise InputError(Message("print-picture-unreadable", path=path)) from None
    raise _too_large(path)


def _shrunk(image: Image.Image) -> Image.Image:
    image.draft(None, (max(_PIXELS), max(_PIXELS)))  # a photograph is then never decoded at full size
    upright = ImageOps.exif_transpose(image)
    if upright.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white
        upright = upright.convert("I").point(lambda grey: grey / 256)
    upright = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    upright.thumbnail(_PIXELS)
    return upright


def _wrapped(image: Image.Image) -> str:
    kind, data = "png" if image.mode == "RGBA" else "jpeg", io.BytesIO()
    image.info.clear()  # a colour profile may be for the mode that it had before
    image.save(data, kind, quality=92, subsampling=0)
    size, source = f'width="{image.width}" height="{image.height}"', base64.b64encode(data.getvalue()).decode()
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="data:image/{kind};base64,{source}"/></svg>'
    )
