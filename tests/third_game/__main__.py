"""`krallen` with the third game registered, for `Served(..., program=...)`."""

from runpy import run_module

from krallen.rules import register

if __name__ == "__main__":
    register("owls", "tests.third_game")
    run_module("tests.web.loopback", run_name="__main__")
