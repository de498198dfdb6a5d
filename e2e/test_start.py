"""What people see while Python loads, and when it cannot."""

import pytest
from playwright.sync_api import expect

from e2e.driving import ready, visit

NO_DATABASE = "IDBFactory.prototype.open = () => { throw new DOMException('no', 'SecurityError') }"


def hold(page, pattern):
    """Keep some downloads waiting. Returns the function that lets them go."""
    held = []
    page.route(pattern, lambda route: held.append(route))

    def release():
        assert held
        for route in held:
            route.continue_()

    return release


def expect_trouble(page, words):
    expect(page.locator("#boot-title")).to_contain_text(words, timeout=60_000)
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport()


def test_home_shows_before_python_and_a_tapped_game_opens_after(page):
    release = hold(page, "**/*.wasm")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("./")
    expect(page.locator("#card-yacht")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.locator("#boot").bounding_box()["height"] < 50

    page.tap("#card-yacht")
    expect(page.locator("#boot-title")).to_have_text("Opening Yacht…")
    assert any(url.endswith("app.zst") for url in requests), "downloads wait for each other"
    release()
    expect(page.locator("#page-setup")).to_be_visible(timeout=60_000)
    expect(page.locator("#boot")).to_be_hidden()
    files = [url for url in requests if "/icons/" not in url]
    assert len(files) == len(set(files))
    assert not [url for url in requests if "/tables/" in url]


@pytest.mark.parametrize(
    "file", [".wasm", "stdlib.zip", "app.zst", ".asm.mjs", "core.js", "page.js", "style.css"]
)
def test_a_download_that_breaks_off_says_so(new_page, host, complaints, file):
    host.cut = file
    page = new_page(base_url=host.url)
    page.goto("./")
    expect_trouble(page, "download broke off")
    if file == ".wasm":
        host.cut = None
        page.get_by_role("button", name="Try again").tap()
        ready(page)
    page.close()
    complaints.clear()


def test_without_its_first_script_the_page_still_explains(new_page, host, complaints):
    host.cut = "boot.js"
    page = new_page(base_url=host.url, reduced_motion="reduce")
    page.goto("./")
    retry = page.get_by_role("link", name="Try again")
    expect(retry).to_be_hidden()
    page.locator(".boot-unscripted").evaluate("(note) => note.getAnimations()[0].finish()")
    expect(retry).to_be_in_viewport()
    complaints.clear()


@pytest.mark.parametrize(
    ("fault", "words"),
    [(NO_DATABASE, "cannot start without storage"), ("delete self.WebAssembly", "cannot run")],
    ids=["no storage", "no WebAssembly"],
)
def test_a_browser_that_cannot_start_python_is_told_why(page, fault, words):
    page.add_init_script(fault)
    page.goto("./")
    expect_trouble(page, words)


def test_the_watchdog_speaks_up_and_the_start_can_still_finish(page):
    release = hold(page, "**/*.wasm")
    page.clock.install()
    page.goto("./")
    title = page.locator("#boot-title")
    # Each file that arrives makes the watchdog start over.
    for _ in range(100):
        page.clock.fast_forward(31_000)
        if "too long" in title.inner_text():
            break
        page.wait_for_timeout(100)
    else:
        pytest.fail("The watchdog said nothing")
    release()
    ready(page)
    expect(page.locator("#boot")).to_be_hidden()


def test_an_exception_at_the_start_is_one_line_and_no_banner(new_page, host, complaints):
    host.files["index.html"] = host.files["index.html"].replace(b"; main()", b"; 1 / 0")
    page = new_page(base_url=host.url)
    page.goto("./")
    expect_trouble(page, "could not start")
    expect(page.locator("#boot-detail")).to_have_text("ZeroDivisionError: division by zero")
    assert "Traceback" not in page.inner_text("body")
    assert len(complaints) == 1 and "ZeroDivisionError" in complaints.pop()


def test_it_can_be_added_to_the_home_screen_and_the_policy_is_on(new_page, host, complaints):
    page = new_page(base_url=host.url)
    visit(page)
    answer = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = answer["manifest"]
    assert not answer["errors"]
    assert manifest["startUrl"] == manifest["scope"] == host.url
    icons = [icon["url"] for icon in manifest["icons"]]
    icons.append(page.evaluate("() => document.querySelector('[rel=apple-touch-icon]').href"))
    assert len(icons) > 2 and all(page.request.get(url).ok for url in icons)

    with page.expect_console_message(lambda message: "Policy violation" in message.text):
        page.evaluate("() => document.body.setAttribute('style', 'color: red')")
    complaints.clear()
