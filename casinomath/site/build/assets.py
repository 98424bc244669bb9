"""Everything that the site serves besides its pages, in folders named by their content."""

import hashlib
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ... import widgets
from .licences import licences_in_wheel
from .prerequisites import node_problem

PACKAGE = Path(__file__).parents[2]
TOOLS = Path(__file__).parent / "tools"
LIVE = "_static/live"
SERVICE_WORKER = "service-worker.js"

# The page's libraries, with their wheels' hashes. Only this numpy is built for this Pyodide.
WHEELS = {
    "numpy==2.6.0rc1": "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    "chardet==7.8.0": "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11",
    "openpyxl==3.1.5": "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2",
    "et-xmlfile==2.0.0": "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa",
}
FOR_PYODIDE = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")

# Moodle has no type for .mjs, and a browser will not run a module without one.
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs")
PYODIDE = {"pyodide": "pyodide.js", "glue": "pyodide.asm.js"}
MATHJAX_FILES = ("tex-chtml.js", "output/chtml/fonts/woff-v2", "input/tex/extensions")
# Python blocks while it fetches a pack, and so can tell its progress only between files.
NUMPY_PARTS = ("numpy", "numpy-2", "numpy-3", "numpy-4", "numpy-5")


def fingerprint(paths: Iterable[Path], extra: str = "", suffixes: tuple[str, ...] = ()) -> str:
    """A short hash of these files, and of the files under these folders but not their `_source`."""
    digest = hashlib.sha256(extra.encode())
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            wanted = file.suffix in suffixes if suffixes else "__pycache__" not in file.parts
            if wanted and file.is_file() and not file.is_relative_to(path / "_source"):
                digest.update(file.relative_to(path.parent).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:12]


def _run(doing: str, *command: str | Path, cwd: Path) -> None:
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        output = done.stdout[-2000:] + done.stderr[-2000:]
        sys.exit(f"{output}\nThe build could not {doing}; see above.")


def install_node_packages(root: Path, say: Callable[[str], object]) -> None:
    """Run `npm ci`, unless it has already been run for this lock file."""
    if problem := node_problem():
        sys.exit(problem)
    stamp, wanted = root / "node_modules/.casinomath", fingerprint([root / "package-lock.json"])
    if not (stamp.exists() and stamp.read_text("utf-8") == wanted):
        say("Installing the site's JavaScript libraries...")
        _run("install from npm", str(shutil.which("npm")), "ci", "--ignore-scripts", cwd=root)
        stamp.write_text(wanted, "utf-8")


def _uses_classroom(cells: list[str]) -> bool:
    words = set(re.findall(r"\w+", " ".join(cells)))
    homes = (getattr(widgets, name).__module__ for name in words if name in dir(widgets))
    return bool(words & {"classroom", "own_counts"}) or any(".classroom." in home for home in homes)


@dataclass
class Assets:
    root: Path
    cache: Path
    say: Callable[[str], object]
    folders: dict[str, Path] = field(default_factory=dict)
    urls: dict[str, str] = field(default_factory=dict)

    def add(self, name: str, inputs: str, make: Callable[[Path], None], **files: str) -> None:
        """Fill a folder, unless the cache has it for these inputs, and name its files."""
        folder = self.cache / f"{name}-{inputs}"
        if not folder.exists():
            self.say(f"Preparing the site's assets: {name}...")
            for stale in self.cache.glob(f"{name}-*"):
                shutil.rmtree(stale)
            unfinished = self.cache / f"{name}-unfinished"
            unfinished.mkdir(parents=True)
            make(unfinished)
            unfinished.rename(folder)
        self.folders[name] = folder
        self.urls |= {key: f"{LIVE}/{folder.name}/{file}" for key, file in files.items()}

    def install(self, site: Path) -> None:
        live = site / LIVE
        shutil.rmtree(live, ignore_errors=True)
        for folder in self.folders.values():
            shutil.copytree(folder, live / folder.name)
        # A service worker looks after only the folder that it is in.
        shutil.move(live / self.folders["page"].name / SERVICE_WORKER, site / SERVICE_WORKER)

    def offline(self, cells: list[str]) -> dict[str, list[str]]:
        """What a page needs in order to open with no connection, and what it may need later."""

        def files(**patterns: str) -> list[str]:
            found = (
                path
                for name, listed in patterns.items()
                for pattern in listed.split()
                for path in sorted(self.folders[name].glob(pattern))
            )
            return [f"{LIVE}/{path.relative_to(self.cache).as_posix()}" for path in found]

        first = files(page="page.js *.css *.svg")
        later = files(page="*.woff2 search.js")
        if cells:
            first += files(page="worker.js", package="casinomath.bin")
            first += files(python="pyodide* python_stdlib.zip engine.bin start.bin")
            later += files(package="exercises.bin")
            later += files(page="editor.js", python="numpy*.bin", libraries="*.js **/*.woff")
        if _uses_classroom(cells):
            later += files(package="classroom.bin")
        if any("class_marker(" in cell for cell in cells):  # a class must be marked offline too
            later += files(python="chardet.bin openpyxl.bin")
        return {"first": first, "later": later}

    def _copy(self, library: str, names: Iterable[str], folder: Path) -> None:
        for name in names:
            source = self.root / "node_modules" / library / name
            if source.is_dir():
                shutil.copytree(source, folder / name)
            else:
                shutil.copyfile(source, folder / name)

    def _node(self, doing: str, script: str, *arguments: str | Path) -> None:
        _run(doing, "node", TOOLS / script, *arguments, cwd=self.root)

    def make_libraries(self, folder: Path) -> None:
        self._copy("mathjax/es5", MATHJAX_FILES, folder)
        self._copy("plotly.js-basic-dist-min", ["plotly-basic.min.js"], folder)

    def make_python(self, folder: Path) -> None:
        self._copy("pyodide", PYODIDE_FILES, folder)
        for module in list(folder.glob("*.mjs")):
            module.rename(module.with_suffix(".js"))
        pip = (sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", folder)
        _run("download the browser's libraries", *pip, *FOR_PYODIDE, *WHEELS, cwd=self.root)
        wheels = list(folder.glob("*.whl"))
        for wheel in wheels:
            if hashlib.sha256(wheel.read_bytes()).hexdigest() not in WHEELS.values():
                sys.exit(
                    f"The download of {wheel.name} is not the expected file, so it is not used."
                )
        self._node("precompile Python", "precompile.mjs", "runtime", folder, folder)
        for wheel in wheels:
            name = wheel.name.partition("-")[0]
            (folder / f"{name}-licences.txt").write_text(licences_in_wheel(wheel), "utf-8")
            wheel.unlink()
        whole = (folder / "numpy.bin").read_bytes()
        size = len(whole) // len(NUMPY_PARTS) + 1
        for place, name in enumerate(NUMPY_PARTS):
            (folder / f"{name}.bin").write_bytes(whole[place * size : (place + 1) * size])

    def make_package(self, folder: Path) -> None:
        self._node("precompile casinomath", "precompile.mjs", "package", PACKAGE, folder)

    def make_page(self, folder: Path) -> None:
        self._node("bundle the page's scripts", "bundle.mjs", folder)


def _packs(*names: str) -> dict[str, str]:
    return {name: f"{name}.bin" for name in names}


def prepare_assets(root: Path, cache: Path, say: Callable[[str], object]) -> Assets:
    install_node_packages(root, say)
    assets = Assets(root, cache, say)
    tools = fingerprint([root / "package-lock.json", TOOLS, Path(__file__)])
    libraries = {"mathjax": "tex-chtml.js", "plotly": "plotly-basic.min.js"}
    assets.add("libraries", tools, assets.make_libraries, **libraries)
    packs = _packs("engine", "start", "library", "chardet", "openpyxl", *NUMPY_PARTS)
    assets.add("python", tools, assets.make_python, **PYODIDE, **packs)
    code = fingerprint([PACKAGE], tools, (".py",))
    packs = _packs("exercises", "classroom", "sources")
    assets.add("package", code, assets.make_package, package="casinomath.bin", **packs)
    views = fingerprint([PACKAGE], tools, (".mjs", ".css", ".svg"))
    scripts = {"script": "page.js", "editor": "editor.js", "worker": "worker.js"}
    scripts["search"] = "search.js"
    assets.add("page", views, assets.make_page, **scripts, style="book.css", icon="icon.svg")
    return assets
