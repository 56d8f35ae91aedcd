"""What the injected Python scripts share. `src/lab/runners/events.ts` reads what `record` writes."""
import json
import os
import time

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "run.json"), encoding="utf-8") as settings:
    RUN = json.load(settings)
EVENT_FILE = os.path.join(HERE, "results", "%d-%d.jsonl" % (time.time() * 1000, os.getpid()))
IS_FILTERED = "files" in RUN or "name" in RUN

# The runner that this process turned out to be. One that a test starts in the same process is not reported.
claimed = None


def record(**event):
    with open(EVENT_FILE, "a", encoding="utf-8") as events:
        events.write(json.dumps(event) + "\n")


def claim(runner):
    """Records `runner` as this process's, unless another came first. Returns whether it is the one."""
    global claimed
    if claimed is None:
        import pawl_loaded

        claimed = runner
        pawl_loaded.watch()
        record(runner=runner, filters=True)
        restore_environment()
    return claimed == runner


def restore_environment():
    """Takes Pawl out of the environment, so that a runner started by a test is left alone."""
    for variable, added in RUN["added"].items():
        rest = os.environ.pop(variable, "").replace(added["text"] + added["separator"], "").replace(added["text"], "")
        if rest:
            os.environ[variable] = rest


def is_wanted(path, name=None):
    in_files = "files" not in RUN or any((os.path.realpath(path) + os.sep).startswith(f + os.sep) for f in RUN["files"])
    return in_files and (name is None or RUN.get("name", "") in name)


def explain(error, detail):
    """The first line names the exception, which is how an import error is told from a failed check."""
    summary = str(error).strip().split("\n")[0]
    return "%s: %s\n%s" % (type(error).__name__, summary, detail.strip()[-1500:])
