"""Compiles the hot modules with mypyc, and carries on without them where there is no C compiler."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/fracas")
HOT = [
    "engine/*.py",
    "engine/*/*.py",
    "rules/*/*.py",
    "forecast/sampler.py",
]
# These run once a command, or only under a plug-in, so compiling them would only lengthen the install.
COLD = {
    "__init__",
    "basic_scene",
    "brief",
    "carrying",
    "catalogue",
    "checks",
    "common_fields",
    "composing",
    "describing",
    "downtime",
    "drafts",
    "errors",
    "events",
    "fields",
    "imports",
    "migrations",
    "notation",
    "plan_checks",
    "power_book",
    "power_rules",
    "prose",
    "rules",
    "ruleset",
    "rulings",
    "schema",
    "shapes",
    "sheet_powers",
    "trials",
}
# In an editable install a stale binary would hide every later edit, and the rest build nothing.
UNCOMPILED_COMMANDS = {"editable_wheel", "dist_info", "egg_info", "sdist"}
# Rules are many small functions in many modules, and this lets the compiler inline across them.
WHOLE_PROGRAM = ["-flto=auto", "-fno-plt", "-finline-limit=200", "--param=inline-unit-growth=200"]
# GCC's two passes: the first counts what runs, and the second lays out and inlines the code by those counts.
COUNTING = ["-fprofile-arcs"]
GUIDED = ["-fprofile-use", "-fno-profile-values", "-fno-vpt", "-Wno-missing-profile"]
# The work is spread so thinly that by default much of it would be optimised for size.
GUIDED += ["--param=hot-bb-count-ws-permille=999"]
ONLY_GCC = ["-fbranch-probabilities", "-Wno-missing-profile", "-Werror"]


def announce(step: str) -> None:
    """`scripts/run` shows these as progress."""
    print(f"Fracas build: {step}", flush=True)


class BuildEngine(build_ext):
    """Builds every extension or none, since each small one only loads the one large library."""

    def build_extensions(self) -> None:
        flags: list[str] = []
        try:
            if self.compiler.compiler_type == "unix":
                self._compile_on_every_core()
                if self._can_link_with(WHOLE_PROGRAM):
                    flags += WHOLE_PROGRAM
                if self._can_link_with(COUNTING + ONLY_GCC):
                    announce("compiling, the first of two times")
                    self._build_with(COUNTING)
                    announce("playing fights, to see what runs most")
                    flags += GUIDED if self._train() else []
            announce("compiling, the last time")
            self._build_with(flags)
        except Exception as error:
            self.warn(f"Fracas will run uncompiled: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []

    def _build_with(self, flags: list[str]) -> None:
        """Build everything afresh. The flags are for this pass alone."""
        self.force = True
        given = [(each, each.extra_compile_args, each.extra_link_args) for each in self.extensions]
        for extension, compiling, linking in given:
            extension.extra_compile_args, extension.extra_link_args = compiling + flags, linking + flags
        super().build_extensions()
        for extension, compiling, linking in given:
            extension.extra_compile_args, extension.extra_link_args = compiling, linking

    def _train(self) -> bool:
        """Run the counting build, which leaves its counts beside the object files. Gives whether it ran."""
        self.run_command("build_py")
        # The rulesets are found through the entry points that this writes.
        self.run_command("egg_info")
        path = [self.build_lib, str(PACKAGE.parent), *filter(None, [os.environ.get("PYTHONPATH")])]
        command = [sys.executable, "-B", "-m", "fracas._training"]
        failed = subprocess.call(command, env=os.environ | {"PYTHONPATH": os.pathsep.join(path)})
        if failed:
            self.warn("Fracas will run about a quarter slower, since it could not be profiled.")
        return not failed

    def _can_link_with(self, flags: list[str]) -> bool:
        with tempfile.TemporaryDirectory() as folder:
            probe = Path(folder, "probe.c")
            probe.write_text("int probe(void) { return 0; }")
            command = [*self.compiler.linker_so, *flags, str(probe), "-o", str(probe.with_suffix(".so"))]
            try:
                return subprocess.run(command, capture_output=True).returncode == 0
            except OSError:
                return False

    def _compile_on_every_core(self) -> None:
        compile_serially = self.compiler.compile

        def compile_each(sources: list[str], **options: Any) -> list[str]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                batches = pool.map(lambda source: compile_serially([source], **options), sources)
                return [built for batch in batches for built in batch]

        self.compiler.compile = compile_each


def extensions() -> list[Any]:
    if os.environ.get("FRACAS_COMPILE") == "0" or UNCOMPILED_COMMANDS & {*sys.argv}:
        return []
    # Windows names no compiler here, and is left to find out later.
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "").split()
    if compiler and not shutil.which(compiler[0]):
        print(f"Fracas will run uncompiled, since there is no {compiler[0]}.", file=sys.stderr)
        return []
    announce("translating to C")
    from mypyc.build import mypycify

    modules = sorted(str(path) for glob in HOT for path in PACKAGE.glob(glob) if path.stem not in COLD)
    built = mypycify(
        ["--ignore-missing-imports", "--follow-imports=silent", *modules],
        group_name="fracas._compiled",
        multi_file=True,
        opt_level="3",
        debug_level="0",
    )
    for extension in built:
        # mypyc puts a dotted group's headers here, but does not tell the compiler.
        extension.include_dirs.append("build/fracas")
        # A warning that some newer compiler adds should not cost anyone the speed.
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
    return built


try:
    compiled = extensions()
except (Exception, SystemExit) as error:
    # As on a Python too new for mypyc. The tests notice if this happens where it should not.
    print(f"Fracas will run uncompiled, since mypyc failed: {error}", file=sys.stderr)
    compiled = []

setup(ext_modules=compiled, cmdclass={"build_ext": BuildEngine})
