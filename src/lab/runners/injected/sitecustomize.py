"""Loaded into every Python process of a test command, to find the one that is a test runner."""
import os
import sys


def is_run_over():
    """A daemon that the test command started outlives the run's scripts."""
    return not os.path.exists(__file__)


def on_pytest(config):
    import pawl_run

    # In-process runs by the project's own tests take the defaults too, so the plugin removes itself again.
    if pawl_run.claim("pytest"):
        config.default_plugins += ("pawl_pytest",)


def on_unittest(unittest):
    import pawl_unittest

    pawl_unittest.attach(unittest)


class ImportWatcher:
    """Calls back once a module has been imported, so that a process that runs no tests loads nothing."""

    waiting = {"_pytest.config": on_pytest, "unittest": on_unittest}

    def find_spec(self, name, path=None, target=None):
        if name not in self.waiting or is_run_over():
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is not None:
            execute = spec.loader.exec_module

            def execute_then_call(module):
                execute(module)
                if module.__name__ in self.waiting:
                    self.waiting.pop(module.__name__)(module)

            spec.loader.exec_module = execute_then_call
        return spec


def report_load_failure(kind, error, trace, show=sys.excepthook):
    """A test script, or Django's set-up, can fail on an import before unittest has started."""
    show(kind, error, trace)
    if is_run_over():
        return
    if issubclass(kind, (ImportError, SyntaxError)) and ("unittest" in sys.modules or "test" in sys.argv):
        import traceback

        import pawl_run

        if pawl_run.claim("unittest"):
            detail = "".join(traceback.format_exception(kind, error, trace))
            pawl_run.record(loadError=["start-up"], message=pawl_run.explain(error, detail))


def load_the_shadowed_sitecustomize():
    spec = PathFinder.find_spec("sitecustomize", [path for path in sys.path if path != os.path.dirname(__file__)])
    if spec is not None:
        from importlib.util import module_from_spec

        spec.loader.exec_module(module_from_spec(spec))


if sys.version_info >= (3, 6):
    from importlib.machinery import PathFinder

    if os.path.exists(os.path.join(os.path.dirname(__file__), "carry-on")):
        import pawl_carry_on  # noqa: F401
    sys.meta_path.insert(0, ImportWatcher())
    load_the_shadowed_sitecustomize()
    sys.excepthook = report_load_failure
