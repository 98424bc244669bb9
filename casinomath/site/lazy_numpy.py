"""In the browser, fetch numpy at the moment when something first imports it."""

import importlib
import io
import sys
import zipfile
from collections.abc import Callable
from typing import Any

HOME = "/numpy-home"


class NumpyFetcher:
    """A finder that finds nothing: it unpacks numpy, and leaves the rest to the usual ones."""

    def __init__(self, download: Callable[[], Any]) -> None:
        self.download = download

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name != "numpy" or HOME in sys.path:
            return
        archive = self.download()
        if not archive:
            raise ImportError("numpy could not be downloaded. Check the connection, and try again.")
        zipfile.ZipFile(io.BytesIO(archive.to_bytes())).extractall(HOME)
        sys.path.append(HOME)
        importlib.invalidate_caches()


def install(download: Callable[[], Any]) -> None:
    sys.meta_path.insert(0, NumpyFetcher(download))
