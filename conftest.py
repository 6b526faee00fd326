import pytest
from hypothesis import settings

from bigtwo.players import trained

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def network():
    return trained.load_network()


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run training and the thorough tests")


def pytest_ignore_collect(collection_path, config):
    """Only the training tests need numba and numpy, so they are not even imported."""
    return (collection_path.name == "test_training.py" and not config.option.all) or None


def pytest_collection_modifyitems(config, items):
    if not config.option.all:
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


def pytest_report_header(config):
    return [] if config.option.all else "`make test-all` adds training and the thorough tests"


def pytest_sessionfinish(session):
    """A skipped test fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
