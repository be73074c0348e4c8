"""Every check and test, with what they need from the system."""

import os
import shutil
import subprocess
import sys

from compiling import compiled
from environments import HOME, ROOT, Environment, fingerprint, say, uncompiled

BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
NODE_PINS = ROOT / "scripts" / "package.json"
NODE_TOOLS = HOME / "node"
BROWSER_CODE = ROOT / "src" / "fracas" / "web" / "static"
PACKAGE_MANAGERS = [
    ["apt-get -qq update", "apt-get -qq install -y {}"],
    ["dnf install -y {}"],
    ["pacman -S --noconfirm {}"],
    ["apk add {}"],
]


def test(arguments: list[str]) -> None:
    plain = uncompiled("plain", "[dev]")
    check_in(plain, "ruff", "check")
    check_in(plain, "ruff", "format", "--check")
    check_in(plain, "mypy", "src", "benchmarks", "scripts")
    check_in(plain, "lint-imports")
    check_browser_code()
    # Without it the browser tests skip, or in CI fail.
    install_from_system("chromium", BROWSERS)
    # These are no kindness on anyone's own machine: nginx's package, for one, starts a web server.
    if os.environ.get("CI"):
        install_from_system("nginx", ["nginx", "/usr/sbin/nginx"])
        install_from_system("openssl", ["openssl"])
        install_from_system("firefox-esr", ["firefox-esr", "firefox"])
        install_from_system("iproute2", ["ip", "/usr/sbin/ip"])
    check_in(plain, "pytest", "-q", "-n", "auto", *(arguments or ["--installs"]))
    if not arguments:
        suites = ["tests/rules", "tests/conformance", "tests/build"]
        check_in(
            compiled("compiled", "[dev]"),
            "pytest",
            "-q",
            "-n",
            "auto",
            f"--plain-python={plain.python}",
            *suites,
        )


def bench(arguments: list[str]) -> None:
    check_in(compiled("compiled", "[dev]"), "python", "-m", "benchmarks", *arguments)


def check_in(environment: Environment, program: str, *arguments: str) -> None:
    title = f"{environment.folder.name}: {program} {' '.join(arguments)}"
    check(title, str(environment.programs / program), *arguments)


def check(title: str, *command: str) -> None:
    print(f"\n== {title}", flush=True)
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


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
    say(f"Setting up {NODE_TOOLS.relative_to(ROOT)}.")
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
