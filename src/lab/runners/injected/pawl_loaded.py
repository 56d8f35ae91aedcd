"""Records the code that a Python process has loaded, less the standard library."""
import os
import sys
from importlib.machinery import SourceFileLoader

from pawl_run import record

STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
read_sources = set()


def watch():
    """sys.modules forgets a module that fails to import or that a test removes, so each read is noted too."""
    path_stats = SourceFileLoader.path_stats

    def note_then_stat(loader, path):
        read_sources.add(path)
        return path_stats(loader, path)

    SourceFileLoader.path_stats = note_then_stat


def record_loaded():
    paths = read_sources | {file_of(module) for module in list(sys.modules.values())}
    record(loaded=[os.path.abspath(path) for path in paths if path and not is_standard(str(path))])


def file_of(module):
    try:
        # Asking a lazy module for an attribute would load it.
        path = object.__getattribute__(module, "__dict__").get("__file__")
    except AttributeError:
        return None
    return path if isinstance(path, str) else None


def is_standard(path):
    return path.startswith(STANDARD_LIBRARY) and not path.startswith(STANDARD_LIBRARY + "site-packages")
