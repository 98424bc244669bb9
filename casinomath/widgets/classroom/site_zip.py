"""Fetching the site's own zip into a teacher's page."""

import sys
from importlib import import_module
from urllib.parse import urljoin

IN_A_NOTEBOOK = (
    "A SCORM package holds the built site, which a notebook lacks. Use this tool on the book’s "
    "site, or run “casinomath export CODE --format scorm”, with your class code for CODE."
)
NOT_HERE = (
    "This copy of the book has no casino-math.zip to make the package from. Use this tool on the "
    "book’s full site, or the casinomath export command."
)
NO_CONNECTION = "The page could not download the book’s zip. Check the connection, and try again."


def fetch_site_zip(page_address: str) -> bytes:
    """It blocks, which is allowed in the worker that runs a page's Python."""
    if sys.platform != "emscripten":
        raise ValueError(IN_A_NOTEBOOK)
    request = import_module("js").XMLHttpRequest.new()
    request.open("GET", urljoin(page_address, "../casino-math.zip"), False)
    request.responseType = "arraybuffer"
    try:
        request.send()
    except import_module("pyodide.ffi").JsException:
        raise ValueError(NO_CONNECTION) from None
    if request.status != 200:
        raise ValueError(NOT_HERE if request.status == 404 else NO_CONNECTION)
    content: bytes = request.response.to_bytes()
    return content
