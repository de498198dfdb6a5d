"""What people see while Python loads, and when it cannot."""

import pytest
from playwright.sync_api import expect

from e2e.driving import ready, visit

NO_DATABASE = "IDBFactory.prototype.open = () => { throw new DOMException('no', 'SecurityError') }"

# Counts the starts in this tab, and lets WebAssembly trap in the first few.
TRAPS = """
sessionStorage.starts = Number(sessionStorage.starts ?? 0) + 1;
if (sessionStorage.starts <= %d) {
  WebAssembly.instantiateStreaming = () =>
    new Promise(() => reportError(new WebAssembly.RuntimeError("Out of bounds memory access")));
}
"""


def hold(page, pattern):
    """Keep some downloads waiting. Returns the function that lets them go."""
    held = []
    page.route(pattern, lambda route: held.append(route))

    def release():
        assert held
        for route in held:
            route.continue_()

    return release


def expect_trouble(page, words, retry="Try again"):
    expect(page.locator("#boot-title")).to_contain_text(words, timeout=60_000)
    expect(page.get_by_role("button", name=retry)).to_be_in_viewport()


def test_names_are_typed_before_python_and_an_early_start_is_remembered(page):
    release = hold(page, "**/*.wasm")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("./")
    expect(page.locator("#card-yacht")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.locator("#boot").bounding_box()["height"] < 50

    page.tap("#card-yacht")
    expect(page.locator(".how")).to_contain_text("Roll five dice")
    page.fill("#name-0", "Gone")
    page.fill("#name-1", "Ann")
    for name in ("Bo <b>", "Cleo"):
        page.tap("#add")
        page.keyboard.type(name)
    for control in ("#remove-0", "#to-home", "#card-crag", "#main"):
        page.tap(control)
    expect(page.locator("#boot")).to_have_attribute("data-state", "opening")
    assert any(url.endswith("first.zst") for url in requests), "downloads wait for each other"
    release()
    expect(page.locator(".column-head bdi")).to_have_text(["Ann", "Bo <b>", "Cleo"], timeout=60_000)
    expect(page.locator("#boot")).to_be_hidden()
    files = [url for url in requests if "/icons/" not in url]
    assert len(files) == len(set(files))
    assert not [url for url in requests if "/tables/" in url or "app.zst" in url]


def test_python_takes_over_in_mid_word_and_the_rest_of_the_app_follows(page):
    release = hold(page, "**/*.wasm")
    page.goto("./#/ship-captain")
    page.tap("#name-1")
    page.keyboard.type("Co")
    page.keyboard.press("ArrowLeft")
    release()
    ready(page)
    page.keyboard.type("le")
    expect(page.locator("#name-1")).to_have_value("Cleo")
    expect(page.locator("#name-1")).to_be_focused()

    release = hold(page, "**/app.zst")
    page.tap("#show-me")
    expect(page.locator("main")).to_have_text("One moment…")
    release()
    expect(page.locator(".caption")).to_contain_text("three rolls")
    finger, target = page.locator("#finger"), page.locator("[data-pointed]")
    page.wait_for_function("() => finger.getAnimations().some((a) => a.playState == 'finished')")
    tip, box = finger.bounding_box(), target.bounding_box()
    assert box["y"] < tip["y"] < box["y"] + box["height"]
    expect(page.locator(".caption")).to_contain_text("your ship")
    page.tap("#back")
    expect(page.locator("#name-1")).to_have_value("Cleo")


def test_daylight_and_larger_text_hold_from_the_first_paint(page):
    visit(page, "#/settings")
    page.tap("#setting-theme-daylight")
    page.tap("#setting-text-larger")
    page.route("**/boot.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.reload()
    expect(page.locator("html")).to_have_css("background-color", "rgb(207, 230, 207)")
    assert page.locator("main").evaluate("(e) => parseFloat(getComputedStyle(e).fontSize)") > 21


@pytest.mark.parametrize(
    "file", [".wasm", "stdlib.zip", "first.zst", ".asm.mjs", "core.js", "page.js", "style.css"]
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
    host.files["index.html"] = host.files["index.html"].replace(b"\nmain()", b"\n1 / 0")
    page = new_page(base_url=host.url)
    page.goto("./")
    expect_trouble(page, "could not start")
    expect(page.locator("#boot-detail")).to_have_text("ZeroDivisionError: division by zero")
    assert "Traceback" not in page.inner_text("body")
    assert len(complaints) == 1 and "ZeroDivisionError" in complaints.pop()


def test_a_trap_at_the_start_is_met_by_starting_over(page, complaints):
    page.add_init_script(TRAPS % 1)
    page.goto("./")
    expect(page.locator("#boot")).to_be_hidden(timeout=60_000)
    noted = page.evaluate("() => ({ ...sessionStorage })")
    assert noted["starts"] == "2" and "pubdice:restarted" not in noted
    complaints.clear()


def test_a_second_trap_in_a_row_is_reported(page, complaints):
    page.add_init_script(TRAPS % 99)
    page.goto("./")
    expect_trouble(page, "could not start")
    expect(page.locator("#boot-detail")).to_have_text("Out of bounds memory access")
    assert page.evaluate("() => sessionStorage.starts") == "2"
    complaints.clear()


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
