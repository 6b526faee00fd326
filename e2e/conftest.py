import pytest
from playwright.sync_api import expect

from e2e.support import UNHURRIED
from tools.browser import chromium, screen, serving, settled
from tools.site.build import build

PATIENCE_MS = 60_000  # only a failing test waits this long, however busy the machine
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture(scope="session")
def server(site):
    with serving(site) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


class Visitor:
    """Opens pages, and notes every console error and every request to another origin."""

    def __init__(self, browser, address):
        self.browser, self.address = browser, address
        self.options = {"service_workers": "block"}  # which saves filling a cache for each test
        self.breaks_things = False  # set by a test that causes errors on purpose
        self.contexts, self.errors, self.strays, self.requests = [], [], [], []

    def context(self, size="phone", script=None, hurried=False, **options):
        context = self.browser.new_context(**screen(size) | self.options | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("request", self._note)
        if not hurried:
            context.add_init_script(UNHURRIED)
        if script:
            context.add_init_script(script)
        self.contexts.append(context)
        return context

    def _note(self, request):
        self.requests.append(request.url)
        origin = "/".join(self.address.split("/")[:3]) + "/"
        if not request.url.startswith(origin):
            self.strays.append(request.url)

    def __call__(self, link="", context=None, **options):
        page = (context or self.context(**options)).new_page()
        page.goto(f"{self.address}#speed=instant&{link}")
        settled(page)
        return page


@pytest.fixture
def visit(browser, server):
    visitor = Visitor(browser, server.address)
    yield visitor
    for context in visitor.contexts:
        context.close()
    assert not visitor.strays
    assert visitor.breaks_things or not visitor.errors


@pytest.fixture
def service_worker(visit):
    visit.options = {}
