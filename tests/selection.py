"""A bare `pytest` runs the quick tests on all cores. Naming a file or a marker (`-m slow`) runs just that, in order.

A test in a browser is slow unless it is marked `quick`.
"""

import pytest


def _is_bare(config):
    return config.args_source != pytest.Config.ArgsSource.ARGS and not config.option.keyword


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    # This runs in each of xdist's workers too, which read the command line for themselves.
    if _is_bare(config) and not config.option.markexpr:
        config.option.markexpr = "not slow"


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    return None if _is_bare(config) and config.option.markexpr in ("", "not slow") else 0


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames and not item.get_closest_marker("quick"):
            item.add_marker("slow")
    # The longest go first, so that no core is left alone with them at the end.
    items.sort(key=lambda item: "chromium" not in item.fixturenames)
