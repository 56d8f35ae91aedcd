"""Records the results of unittest's text runner, which Django's runner also uses."""
import os
import sys
import traceback

from pawl_loaded import record_loaded
from pawl_run import IS_FILTERED, claim, explain, is_wanted, record


def attach(unittest):
    run = unittest.TextTestRunner.run
    make_result = unittest.TextTestRunner._makeResult
    active = []

    def run_and_report(runner, suite):
        if active or not claim("unittest"):
            return run(runner, suite)
        if IS_FILTERED:
            prune(suite)
        report = Report(suite)
        active.append(report)
        runner.failfast = False
        runner._makeResult = lambda: report.listen(make_result(runner))
        record(begin=True)
        result = run(runner, suite)
        active.pop().finish()
        # Django's --parallel runs its subsuites in other processes.
        if not hasattr(suite, "subsuites"):
            record_loaded()
        return result

    unittest.TextTestRunner.run = run_and_report
    # Loading imports the project's code, which must not see Pawl in its environment.
    for name in ("discover", "loadTestsFromName"):
        setattr(unittest.TestLoader, name, claiming(getattr(unittest.TestLoader, name)))


def claiming(load):
    def claim_then_load(*args, **options):
        claim("unittest")
        return load(*args, **options)

    return claim_then_load


def tests_in(suite):
    return [test for part in suite for test in tests_in(part)] if hasattr(suite, "__iter__") else [suite]


def prune(suite):
    for parts in (getattr(suite, "_tests", []), getattr(suite, "subsuites", [])):
        parts[:] = [part for part in parts if hasattr(part, "__iter__") or is_wanted(file_of(part) or "", part.id())]
        for part in parts:
            prune(part)


def is_load_failure(test):
    return type(test).__name__ == "_FailedTest"


def file_of(test):
    if hasattr(test, "_dt_test"):
        return test._dt_test.filename
    if not is_load_failure(test):
        return getattr(sys.modules.get(type(test).__module__), "__file__", None)
    # The failed module's name is all that unittest keeps, and sometimes only the last part of it.
    tail = os.sep + test._testMethodName.replace(".", os.sep) + ".py"
    quoted = [path for path in str(test._exception).split('"') if path.endswith(tail)]
    return next((path for path in quoted + [folder + tail for folder in sys.path] if os.path.isfile(path)), None)


class Report:
    STATUSES = {
        "addSuccess": "passed",
        "addSkip": "skipped",
        "addExpectedFailure": "skipped",
        "addUnexpectedSuccess": "failed",
        "addFailure": "failed",
        "addError": "failed",
    }

    def __init__(self, suite):
        self.files = {test.id(): file_of(test) for test in tests_in(suite)}
        self.results = {}

    def listen(self, result):
        for method in list(self.STATUSES) + ["addSubTest"]:
            setattr(result, method, self.noting(method, getattr(result, method)))
        return result

    def noting(self, method, original):
        def note_then_call(test, *details):
            failure = next((detail for detail in details if isinstance(detail, tuple)), None)
            if method != "addSubTest" or failure:
                self.note(getattr(test, "test_case", test), self.STATUSES.get(method, "failed"), failure)
            return original(test, *details)

        return note_then_call

    def note(self, test, status, failure):
        name = test.id()
        message = describe(*failure) if failure else None
        if status == "failed" and failure and failed_in_set_up(failure[2]):
            status = "unloadable"
        if is_load_failure(test):
            file = self.files.get(name)
            cause = str(test._exception).strip().split("\n")
            # The exception's name is on the last line, and a message must open with it.
            message = "\n".join(cause[-1:] + cause[-5:-1])
            record(loadError=[] if file else [test._testMethodName], file=file, message=message)
        elif name in self.files:
            if self.results.get(name, {}).get("status") not in ("failed", "unloadable"):
                self.results[name] = {"status": status, "message": message}
        else:
            # A class's or module's fixture, named like "setUpClass (module.Class)".
            owner = name[name.find("(") + 1 : -1] + "."
            blocked = [other for other in self.files if other.startswith(owner) and other not in self.results]
            status = "unloadable" if status == "failed" else status
            self.results.update({other: {"status": status, "message": message} for other in blocked})
            if failure and not blocked:
                record(loadError=[name], message=message)

    def finish(self):
        for name, result in self.results.items():
            file = self.files[name]
            record(test=name.split(".")[-2:], file=file and os.path.realpath(file), **result)
        record(end=True)


def failed_in_set_up(trace):
    """unittest calls setUp from the first of these methods, and Django loads its fixtures in the second."""
    return any(frame.name in ("_callSetUp", "_pre_setup") for frame in traceback.extract_tb(trace))


def describe(kind, error, trace):
    frames = [frame for frame in traceback.extract_tb(trace) if os.sep + "unittest" + os.sep not in frame.filename]
    return explain(error, "\n".join(str(error).strip().split("\n")[1:] + traceback.format_list(frames[-3:])))
