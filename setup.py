"""Compile the engine with mypyc when a wheel is built. The metadata is in pyproject.toml.

Where that fails, the wheel is plain Python. BANG_COMPILE=0 does not try, and BANG_COMPILE=1 makes
a failure fatal.
"""

import os
import re
import runpy
import shutil
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.bdist_wheel import bdist_wheel

COMPILED = [
    "bang/engine/**/*.py",
    "bang/game.py",
    "bang/formats/fields.py",
    "bang/formats/snapshot.py",
    "bang/formats/soundness.py",
    "bang/bots/**/*.py",
    "bang/env/core/*.py",
    "bang/sim/balance/ledger.py",
]
# Uncompiled modules subclass the error, a compiled TypedDict loses its docstring, and
# mypyc's packages do not behave quite like Python's.
NEVER_COMPILED = ["__init__.py", "bang/engine/errors.py", "bang/bots/explanation.py"]
SOURCE = Path("src")
RUNS_ONCE = re.compile(
    r"^(?=char CPyDef_\w+___top_level__\(|static int CPyExec_\w+\()", re.MULTILINE
)
UNOPTIMISED = """#if defined(__clang__)
__attribute__((optnone))
#elif defined(__GNUC__)
__attribute__((optimize("O0")))
#endif
"""


def compiled_sources() -> dict[str, Path]:
    paths = sorted(path for pattern in COMPILED for path in SOURCE.glob(pattern))
    return {
        ".".join(path.relative_to(SOURCE).with_suffix("").parts): path
        for path in paths
        if not any(path.match(pattern) for pattern in NEVER_COMPILED)
    }


def spare_module_bodies(c_file: Path) -> None:
    """They are a third of the code and run once, at import, so optimising them only costs time."""
    c_file.write_text(RUNS_ONCE.sub(UNOPTIMISED, c_file.read_text("utf-8")), "utf-8")


def compile_engine(scratch: Path) -> Path:
    """Build the extension modules, and return the folder that holds them."""
    from mypyc.build import mypycify

    sources = compiled_sources()
    mypy_flags = [
        # The runtime libraries are absent from a build environment, so the project's strict
        # settings cannot hold here, and errors in uncompiled modules mean nothing.
        "--config-file=",
        "--follow-imports=silent",
        "--ignore-missing-imports",
        f"--cache-dir={scratch / 'mypy'}",
    ]
    extensions = mypycify(
        [*mypy_flags, *map(str, sources.values())],
        opt_level=os.environ.get("BANG_OPTIMIZE", "3"),
        debug_level="0",
        group_name="bang._engine",
        target_dir=str(scratch / "c"),
    )
    restore_docstrings = runpy.run_path("tools/docstrings.py")["restore_docstrings"]
    # The first extension is the shared library; the others only import their module from it.
    for c_file in extensions[0].sources:
        restore_docstrings(Path(c_file), sources)
        spare_module_bodies(Path(c_file))
    for extension in extensions:
        # A newer compiler's new warning must not cost a player the fast engine.
        extension.extra_compile_args = [
            flag for flag in extension.extra_compile_args if flag != "-Werror"
        ]
        if sys.platform == "linux":
            # Without these, calls inside the library go through a table and are never inlined.
            extension.extra_compile_args += ["-fvisibility=hidden", "-fno-plt"]

    build = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    build.build_lib = str(scratch / "extensions")
    build.build_temp = str(scratch / "objects")
    build.parallel = os.cpu_count()
    build.ensure_finalized()
    build.run()
    return Path(build.build_lib)


def try_to_compile(scratch: Path) -> Path | None:
    mode = os.environ.get("BANG_COMPILE", "")
    if mode not in ("", "0", "1"):
        sys.exit(f"BANG_COMPILE must be 0, 1 or unset, not {mode!r}")
    if mode == "0":
        return None
    try:
        return compile_engine(scratch)
    except (Exception, SystemExit) as error:  # mypyc reports errors by exiting
        if mode == "1":
            raise
        print(
            f"bang-game: could not compile the engine ({error}).\n"
            "bang-game: using plain Python, which plays the same but slower. Compiling needs a C "
            "compiler and Python's headers.",
            file=sys.stderr,
        )
        return None


class BuildWheel(bdist_wheel):
    """The only command that compiles, so editable installs and sdists never do."""

    def run(self) -> None:
        build = self.get_finalized_command("build")
        if extensions := try_to_compile(Path(build.build_base)):
            shutil.copytree(extensions, build.build_lib, dirs_exist_ok=True)
            # Only now is it known that the wheel is for one platform.
            self.distribution.has_ext_modules = lambda: True
            self.root_is_pure = False
        super().run()


# setuptools packs whatever an earlier build left in its folder, so each build gets a new one.
with tempfile.TemporaryDirectory(prefix="bang-") as folder:
    setup(cmdclass={"bdist_wheel": BuildWheel}, options={"build": {"build_base": folder}})
