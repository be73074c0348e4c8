"""Compiles the hot modules with mypyc, and carries on without them where there is no C compiler."""

import os
import subprocess
import sys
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
    "forecast/enumerator.py",
    "forecast/rehearsal.py",
    "forecast/uses.py",
]
# These run once a command, or only under a plug-in, so compiling them would only lengthen the install.
COLD = {
    "__init__",
    "basic_scene",
    "brief",
    "catalogue",
    "checks",
    "common_fields",
    "composing",
    "describing",
    "drafts",
    "errors",
    "events",
    "fields",
    "imports",
    "migrations",
    "power_book",
    "power_rules",
    "rules",
    "ruleset",
    "schema",
    "shapes",
    "sheet_powers",
    "trials",
}
# Rules are many small functions in many modules, and this lets the compiler inline across them.
WHOLE_PROGRAM = ["-flto=auto", "-fno-plt", "-finline-limit=200", "--param=inline-unit-growth=200"]


class BuildEngine(build_ext):
    """Builds every extension or none, since each small one only loads the one large library."""

    def build_extensions(self) -> None:
        if self.compiler.compiler_type == "unix":
            self._compile_on_every_core()
            if self._can_link_with(WHOLE_PROGRAM):
                for extension in self.extensions:
                    extension.extra_compile_args += WHOLE_PROGRAM
                    extension.extra_link_args = [*extension.extra_link_args, *WHOLE_PROGRAM]
        try:
            super().build_extensions()
        except Exception as error:
            self.warn(f"Fracas will run uncompiled: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []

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
    # In an editable install a stale binary would hide every later edit.
    if os.environ.get("FRACAS_COMPILE") == "0" or {"editable_wheel", "egg_info", "sdist"} & {*sys.argv}:
        return []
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
