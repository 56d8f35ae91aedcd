import os
import re

import pytest
from _pytest import config as pytest_config
from _pytest.reports import CollectReport

from pawl_loaded import record_loaded
from pawl_run import HERE, IS_FILTERED, explain, is_wanted, record

# A pytest that one of the project's tests starts in this process must not load this plugin.
pytest_config.default_plugins = tuple(name for name in pytest_config.default_plugins if name != __name__)

# The function's name is in the first group for the long style of traceback, and in the second for the short.
FRAME = re.compile(r"^[ >]   (?:async )?def (\w+)\(|^\S.*:\d+: in (\w+)$", re.MULTILINE)

# Run in each of xdist's workers, to record what it loads.
WATCH_WORKER = """
import atexit, sys
sys.path.append(%r)
import pawl_loaded
sys.path.pop()
pawl_loaded.watch()
atexit.register(pawl_loaded.record_loaded)
""" % HERE


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config, args):
    # An empty cache leaves nothing in the project, and gives --last-failed nothing to narrow the run with.
    early_config._inicache["cache_dir"] = os.path.join(HERE, "pytest-cache")
    options = ["--maxfail=0", "--continue-on-collection-errors"]
    if IS_FILTERED and early_config.pluginmanager.hasplugin("xdist"):
        options.append("-n0")
    args[:] = [arg for arg in args if arg not in ("-f", "--looponfail", "--sw", "--stepwise")]
    at = args.index("--") if "--" in args else len(args)
    args[at:at] = options
    early_config.pluginmanager.register(Reporter(early_config))
    if IS_FILTERED and hasattr(early_config.known_args_namespace, "no_cov"):
        # A coverage threshold would fail any part of the suite.
        early_config.known_args_namespace.cov_fail_under = 0
    failure = (yield).excinfo
    if failure and failure[0].__name__ == "ConftestImportFailure":
        record(loadError=[], file=str(failure[1].path), message=explain(failure[1].__cause__ or failure[1], ""))


def failed_in_set_up(report):
    """unittest's setUp runs in pytest's call phase. It is then the first frame, in the long or the short style."""
    first_frame = FRAME.search(report.longreprtext)
    in_set_up = first_frame and (first_frame.group(1) or first_frame.group(2)) in ("setUp", "asyncSetUp")
    return report.when == "setup" or bool(in_set_up)


class Reporter:
    def __init__(self, config):
        self.config = config
        self.results = {}
        self.unfinished = set()

    def locate(self, nodeid):
        path, *titles = nodeid.split("::")
        return os.path.realpath(os.path.join(str(self.config.rootdir), path)), titles

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector):
        is_module = isinstance(collector, pytest.File) and not isinstance(collector, pytest.Package)
        if IS_FILTERED and is_module and not is_wanted(self.locate(collector.nodeid)[0]):
            return CollectReport(collector.nodeid, "passed", None, [])
        return None

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_newgateway(self, gateway):
        if gateway.spec.popen:
            gateway.remote_exec(WATCH_WORKER).waitclose()

    def pytest_sessionstart(self):
        record(begin=True)

    def pytest_collectreport(self, report):
        if report.failed:
            file, titles = self.locate(report.nodeid)
            errors = [line[1:].strip() for line in report.longreprtext.split("\n") if line.startswith("E ")]
            record(loadError=titles, file=file, message="\n".join(errors) or report.longreprtext)

    def pytest_collection_modifyitems(self, items):
        if IS_FILTERED:
            items[:] = [item for item in items if is_wanted(self.locate(item.nodeid)[0], item.nodeid)]

    def pytest_runtest_logstart(self, nodeid):
        self.unfinished.add(nodeid)

    def pytest_runtest_logfinish(self, nodeid):
        self.unfinished.discard(nodeid)

    def pytest_runtest_logreport(self, report):
        if self.results.get(report.nodeid, {}).get("status") in ("failed", "unloadable"):
            return
        if report.failed:
            self.unfinished.discard(report.nodeid)
            crash = getattr(report.longrepr, "reprcrash", None)
            place = report.longreprtext.strip().split("\n")[-1]
            message = "%s\n%s" % (crash.message[:1500], place) if crash else report.longreprtext
            status = "unloadable" if failed_in_set_up(report) else "failed"
            self.results[report.nodeid] = {"status": status, "message": message}
        elif report.outcome in ("passed", "skipped") and (report.skipped or report.when == "call"):
            self.results[report.nodeid] = {"status": report.outcome}

    def pytest_keyboard_interrupt(self):
        record(crash="pytest was interrupted before its tests had finished.")

    def pytest_sessionfinish(self):
        for nodeid, result in self.results.items():
            file, titles = self.locate(nodeid)
            record(test=titles, file=file, **result)
        record_loaded()
        if not self.unfinished:
            record(end=True)
