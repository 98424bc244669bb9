"""`casinomath lab`."""

import os
from argparse import Namespace
from pathlib import Path

from casinomath.core.formats import plural

from ..arguments import Subparsers, add_address, examples, read_port


def add_commands(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "lab",
        help="copy the chapters to a folder, and open them in JupyterLab",
        description="Copy the chapters to a folder of your own, and open JupyterLab there.\n"
        "A chapter that you have changed is never overwritten. Delete one to get it afresh.\n"
        "To drop one for good, delete its line in the folder's contents.txt too.\n"
        "Options after -- go to JupyterLab.",
        epilog=examples("lab my-book", "lab my-book --copy-only", "lab my-book -- --debug"),
    )
    parser.add_argument("folder", metavar="DIR", help="the folder to work in; made if it is new")
    parser.add_argument(
        "--copy-only", action="store_true", help="do not start JupyterLab, as on a JupyterHub"
    )
    add_address(parser, usual_port=8888)
    parser.set_defaults(run=_lab, passed_on=[])


def _dropped(folder: Path, usual: str) -> set[str]:
    """The book's pages that the folder's own contents leave out."""
    from casinomath.site.contents import parse, read_contents

    try:
        listed = read_contents(folder)
    except ValueError as error:  # it must not keep them from JupyterLab, where they can correct it
        print(f"{error} Until that is corrected, no deleted chapter is brought back.")
        listed = []
    if listed is None:
        return set()
    return {entry.page for entry in parse(usual)} - {entry.page for entry in listed}


def _copy(folder: Path) -> None:
    from casinomath.site import contents
    from casinomath.site.sources import book_files, source_root
    from casinomath.site.student_copy import MANIFEST, refresh

    root = source_root()
    if folder == (root / "book").resolve():
        print("These are the book's own sources: saving a chapter changes the book.")
        return
    usual = contents.books_contents(root)
    files = {name: path.read_bytes() for name, path in book_files(root).items()}
    is_new = not (folder / MANIFEST).exists()
    changes = refresh(folder, files | {contents.NAME: usual.encode()}, _dropped(folder, usual))
    done = {"added": changes.added, "updated": changes.updated, "with your changes": changes.kept}
    done = {what: [n for n in names if n != contents.NAME] for what, names in done.items()}
    counts = [f"{plural(len(names), 'page')} {what}" for what, names in done.items() if names]
    print(f"The book is in {folder}: {', '.join(counts) or 'nothing has changed'}.")
    if not is_new and (back := done["added"]):
        print(f"Added: {', '.join(back)}. To drop one, delete it and its line in {contents.NAME}.")
    for name, offer in changes.offered.items():
        print(f"Your {name} is as you left it. This edition's is beside it, as {offer}.")


def _lab(options: Namespace) -> None:
    from casinomath.site.extras import FOR_LAB, require

    if not options.folder.strip():
        raise ValueError("Name a folder for the chapters, as in: casinomath lab my-book")
    folder, port = Path(options.folder).expanduser().resolve(), read_port(options.port)
    if not options.copy_only:
        require(FOR_LAB, "Opening the chapters in JupyterLab")
    _copy(folder)
    if options.copy_only:
        return
    import zmq

    arguments = [f"--ServerApp.root_dir={folder}", "--LabApp.default_url=/lab/tree/index.md"]
    if zmq.has("curve"):  # or every kernel warns of eavesdropping
        arguments.append("--MappingKernelManager.transport_encryption=auto")
    if port is not None:
        arguments.append(f"--port={port}")
    if options.no_browser:
        arguments.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        arguments.append("--allow-root")
    _open_jupyterlab([*arguments, *options.passed_on])


def _open_jupyterlab(arguments: list[str]) -> None:
    """In this process, so that Ctrl+C and a supervisor's signals reach it."""
    from casinomath.site.build.building import own_programs_first
    from casinomath.site.sources import PACKAGE

    settings = [str(PACKAGE / "site" / "jupyter"), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))
    os.environ |= {"PATH": own_programs_first(), "PYTHONUTF8": "1"}
    print("Starting JupyterLab. Press Ctrl+C twice to stop it.", flush=True)
    from jupyterlab.labapp import LabApp  # after the settings, which it reads as it loads

    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]
