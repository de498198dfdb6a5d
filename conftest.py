"""What tests/ and e2e/ share. See docs/testing.md for `--thorough`."""

import gc

import pytest

from pubdice_site.language import messages

# Rendering makes millions of short-lived objects, and hardly a cycle among them.
gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="every case that CI only samples")


@pytest.fixture(scope="session")
def thorough(request):
    return request.config.getoption("--thorough")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        left_out = [item for item in items if item.get_closest_marker("thorough")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


@pytest.fixture(autouse=True)
def english_again():
    """The language in use is the whole process's, as it is the whole page's."""
    yield
    messages.use(messages.English())
