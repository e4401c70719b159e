"""Usage: python -c THIS SETTINGS_AS_JSON NAME SOURCE...

Starts the doctor from sources on the command line, so that it writes no file. Any Python must be able to read
this one, and it may import nothing before the user's loose files are out of the way.
"""

import os
import sys

if sys.version_info < (3, 8):  # noqa: UP036
    sys.path[:] = filter(None, sys.path)
    import pkgutil

    found = "yes" if pkgutil.find_loader("tensorflow") else "no"
    print("\nTFBUILD-OLD-PYTHON " + sys.version.split()[0] + " " + found)
    sys.exit()

# A file of the user's that hides a package is found by its name, and never run.
named = [os.path.abspath(entry) for entry in os.environ.get("PYTHONPATH", "").split(":") if entry]
loose = [os.getcwd()] + [
    folder
    for folder in named
    if os.path.isdir(folder) and not any(name.endswith("-info") for name in os.listdir(folder))
]
sys.path[:] = [entry for entry in sys.path if entry and entry not in loose[1:]] + loose[1:]
already_loaded = set(sys.modules)

import importlib.machinery  # noqa: E402
import importlib.util  # noqa: E402

sources = dict(zip(sys.argv[2::2], sys.argv[3::2]))


class FromCommandLine:
    def find_spec(self, name, *_):  # type: ignore[no-untyped-def]
        return importlib.machinery.ModuleSpec(name, self) if name in sources else None  # type: ignore[arg-type]

    def create_module(self, _spec):  # type: ignore[no-untyped-def]
        return None

    def exec_module(self, module):  # type: ignore[no-untyped-def]
        exec(compile(sources[module.__name__], "<tfbuild doctor>", "exec"), module.__dict__)


sys.meta_path.insert(0, FromCommandLine())
settings = sys.argv[1]
del sys.argv[1:]
importlib.import_module("doctor").main(settings, loose, already_loaded | set(sources))
