"""`krallen` with the same dice on every run, so that a walk can be repeated."""

import runpy
import secrets
from random import Random

if __name__ == "__main__":
    secrets.randbits = Random(0).getrandbits
    runpy.run_module("tests.web.loopback", run_name="__main__")
