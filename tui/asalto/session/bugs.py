"""What happens when the fault is ours."""

import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from asalto import __version__
from asalto.engine import Message, say


def record(error: Exception, folder: Path | None, doing: str) -> Message:
    """Writes the details to a file, and says where."""
    details = (
        f"Asalto {__version__}, Python {sys.version}\n{doing[:2000]!r}\n\n{''.join(traceback.format_exception(error))}"
    )
    prefix = time.strftime("bug-%Y%m%d-%H%M%S-")
    for place in (folder, None):
        with (
            suppress(OSError),
            tempfile.NamedTemporaryFile(prefix=prefix, suffix=".txt", dir=place, delete=False) as file,
        ):
            file.write(details.encode(errors="replace"))
            file.flush()
            return say("bug", file=file.name)
    return say("bug.unwritten", error=repr(error))
