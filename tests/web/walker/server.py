"""`krallen` with the same dice on every run, so that a walk can be repeated."""

import os
import runpy
import secrets
from random import Random

if __name__ == "__main__":
    secrets.randbits = Random(0).getrandbits
    # A walk kills its server, and Python would then complain of what that left behind.
    os.environ["PYTHONWARNINGS"] = "ignore:::multiprocessing.resource_tracker"
    runpy.run_module("tests.web.loopback", run_name="__main__")
