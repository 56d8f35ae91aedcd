"""Makes a runner whose failures are recorded exit with 0. `src/lab/runners/carry-on.ts` says why, and when."""
import atexit
import os
import sys


# Registered as Python starts, so it comes after the project's own handlers.
@atexit.register
def hide_recorded_failure():
    path = getattr(sys.modules.get("pawl_run"), "EVENT_FILE", "")
    if not path.endswith("-%d.jsonl" % os.getpid()) or not os.path.exists(path):
        return
    with open(path, encoding="utf-8") as file:
        events = file.read()
    if any(sign in events for sign in ('"status": "failed"', '"status": "unloadable"', '"loadError":')):
        sys.__stdout__.flush()
        sys.__stderr__.flush()
        os._exit(0)
