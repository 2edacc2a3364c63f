"""Exit with 0 if the C compiler that would build for this Python works and finds Python.h."""

import os
import shlex
import subprocess
import sys
import sysconfig

compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
command = [*compiler, "-I", sysconfig.get_path("include"), "-fsyntax-only", "-x", "c", "-"]
try:
    sys.exit(
        subprocess.run(command, input=b"#include <Python.h>\n", capture_output=True).returncode
    )
except OSError:
    sys.exit(1)
