"""Keeps the environments under .venvs/ in step with the source, and runs things in them.

`bootstrap.py run ARGS` is `fracas ARGS`. `bootstrap.py test ARGS` is every check, with ARGS for pytest.
`bootstrap.py bench ARGS` is the benchmark. It needs only the standard library, and runs on Windows too.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "scripts" / "constraints.txt"
PROJECT = ["pyproject.toml", "setup.py", "README.md", "LICENSE", "NOTICE"]
MAIN_JOB = ["serve"]
BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
NODE_PINS = ROOT / "scripts" / "package.json"
NODE_TOOLS = ROOT / ".venvs" / "node"
BROWSER_CODE = ROOT / "src" / "fracas" / "web" / "static"
PACKAGE_MANAGERS = [
    ["apt-get -qq update", "apt-get -qq install -y {}"],
    ["dnf install -y {}"],
    ["pacman -S --noconfirm {}"],
    ["apk add {}"],
]


class Environment:
    def __init__(self, name: str) -> None:
        self.folder = ROOT / ".venvs" / name
        self.programs = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = str(self.programs / "python")

    def install(self, extras: str = "", editable: bool = False) -> "Environment":
        watched = [ROOT / "pyproject.toml", ROOT / "setup.py", PINS, *([] if editable else sources())]
        stamp, wanted = self.folder / "installed", fingerprint(watched)
        if stamp.exists() and stamp.read_text() == wanted:
            return self
        wait = "" if editable else " Compiling the engine takes a few minutes."
        print(f"Setting up {self.folder.relative_to(ROOT)}.{wait}", file=sys.stderr)
        if not stamp.exists():
            venv.create(self.folder, clear=True, with_pip=True, symlinks=os.name != "nt")
        stamp.write_text("")
        if editable:
            self.pip("--editable", f"{ROOT}{extras}")
        else:
            # A copy, so that nothing left by an earlier build can find its way in.
            with tempfile.TemporaryDirectory() as copy:
                for path in [*sources(), *(ROOT / name for name in PROJECT)]:
                    target = Path(copy, path.relative_to(ROOT))
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(path, target)
                self.pip(f"{copy}{extras}")
        stamp.write_text(wanted)
        return self

    def pip(self, *what: str) -> None:
        command = [self.python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*command, "--constraint", str(PINS), *what], stdout=sys.stderr):
            sys.exit("The install failed. See pip's message above.")

    def check(self, program: str, *arguments: str) -> None:
        check(
            f"{self.folder.name}: {program} {' '.join(arguments)}", str(self.programs / program), *arguments
        )


def check(title: str, *command: str) -> None:
    print(f"\n== {title}", flush=True)
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def sources() -> list[Path]:
    found = (ROOT / "src" / "fracas").rglob("*")
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def fingerprint(paths: list[Path]) -> str:
    digest = hashlib.sha256(f"{sys.version}{ROOT}{os.environ.get('FRACAS_COMPILE')}".encode())
    for path in paths:
        digest.update(str(path).encode() + path.read_bytes())
    return digest.hexdigest()


def run(arguments: list[str]) -> None:
    python = Environment("run").install().python
    command = [python, "-m", "fracas", *(arguments or MAIN_JOB)]
    if os.name != "nt":
        os.execv(python, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def test(arguments: list[str]) -> None:
    plain = Environment("plain").install("[dev]", editable=True)
    plain.check("ruff", "check")
    plain.check("ruff", "format", "--check")
    plain.check("mypy", "src", "benchmarks", "scripts")
    plain.check("lint-imports")
    check_browser_code()
    # Without it the browser tests skip, or in CI fail.
    install_from_system("chromium", BROWSERS)
    # Its package also starts a web server, which would be no kindness on anyone's own machine.
    if os.environ.get("CI"):
        install_from_system("nginx", ["nginx", "/usr/sbin/nginx"])
        install_from_system("openssl", ["openssl"])
    plain.check("pytest", "-q", "-n", "auto", *arguments)
    if not arguments:
        compiled = Environment("compiled").install("[dev]")
        suites = ["tests/rules", "tests/conformance", "tests/build"]
        compiled.check("pytest", "-q", "-n", "auto", f"--plain-python={plain.python}", *suites)


def check_browser_code() -> None:
    """Biome and tsc, on every module. Without npm it skips, or in CI fails."""
    install_from_system("npm", ["npm"])
    npm = shutil.which("npm")
    if npm is None:
        if os.environ.get("CI"):
            sys.exit("The browser code cannot be checked, since npm is not installed.")
        print("\n== Skipping Biome and tsc, since npm is not installed.", flush=True)
        return
    install_node_tools(npm)
    checked = sorted(path.relative_to(ROOT).as_posix() for path in BROWSER_CODE.rglob("*.[jt]s"))
    programs, suffix = NODE_TOOLS / "node_modules" / ".bin", ".cmd" if os.name == "nt" else ""
    check("node: biome ci", str(programs / f"biome{suffix}"), "ci", "--error-on-warnings", *checked)
    check("node: tsc --checkJs", str(programs / f"tsc{suffix}"), "--checkJs")


def install_node_tools(npm: str) -> None:
    stamp, wanted = NODE_TOOLS / "installed", fingerprint([NODE_PINS])
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {NODE_TOOLS.relative_to(ROOT)}.", file=sys.stderr)
    shutil.rmtree(NODE_TOOLS, ignore_errors=True)
    NODE_TOOLS.mkdir(parents=True)
    shutil.copy(NODE_PINS, NODE_TOOLS)
    flags = ["--include=dev", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
    if subprocess.call([npm, "install", *flags], cwd=NODE_TOOLS, stdout=sys.stderr):
        sys.exit("The install failed. See npm's message above.")
    stamp.write_text(wanted)


def install_from_system(package: str, programs: list[str]) -> None:
    """Unless one of the `programs` is there already, and only where that needs no password."""
    if any(map(shutil.which, programs)):
        return
    as_root = [] if not hasattr(os, "geteuid") or os.geteuid() == 0 else ["sudo", "-n"]
    for commands in PACKAGE_MANAGERS:
        if all(map(shutil.which, [commands[0].split()[0], *as_root[:1]])):
            print(f"Installing {package} from the system's packages.", flush=True)
            for command in commands:
                subprocess.call(
                    [*as_root, *command.format(package).split()],
                    env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
                )
            return


def bench(arguments: list[str]) -> None:
    Environment("compiled").install("[dev]").check("python", "-m", "benchmarks", *arguments)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036  (this is the one file that an older Python may run)
        sys.exit("Fracas needs Python 3.11 or later.")
    {"run": run, "test": test, "bench": bench}[sys.argv[1]](sys.argv[2:])
