"""The board's picture, which shows while Python starts, and the tap that is made on it."""

import pytest
from playwright.sync_api import expect

from e2e.driving import ready
from e2e.tapping import started, stored_game

PICTURE = """async (changes) => {
  const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await answer(indexedDB.open("pubdice:/:picture"));
  const table = database.transaction("picture", "readwrite").objectStore("picture");
  const picture = await answer(table.get("last"));
  if (changes) await answer(table.put({ ...picture, ...changes }, "last"));
  database.close();
  return picture;
}"""
# So that Python never starts, unless the test lets it.
HOLD_PYTHON = """if (sessionStorage.hold) {
  const instantiate = WebAssembly.instantiateStreaming;
  const released = new Promise((release) => (globalThis.release = release));
  WebAssembly.instantiateStreaming = async (...given) => {
    globalThis.held = true;
    await released;
    return instantiate(...given);
  };
}"""


def picture_of_the_game(page):
    """Waits until the game as it stands has a picture."""
    for _ in range(200):
        picture = page.evaluate(PICTURE)
        if picture and picture["revision"] == stored_game(page)["revision"]:
            return picture
        page.wait_for_timeout(100)
    pytest.fail("No picture was stored")


def come_back(page):
    page.evaluate("() => { sessionStorage.hold = true }")
    page.reload()
    page.wait_for_function("() => globalThis.held")


def let_python_start(page):
    page.evaluate("() => release()")
    ready(page)


@pytest.fixture
def yacht(page):
    page.add_init_script(HOLD_PYTHON)
    started(page, "yacht")
    page.tap("#main")
    return page


def test_the_board_is_there_before_python_and_one_tap_is_kept_if_it_is_the_same(yacht):
    page, die = yacht, yacht.locator("#dice [aria-pressed]").first
    picture_of_the_game(page)
    board = page.inner_text("main")
    come_back(page)
    expect(page.locator("main")).to_have_text(board, use_inner_text=True)
    die.tap()
    page.locator("#main").dispatch_event("click")
    log = stored_game(page)["log"]
    let_python_start(page)
    expect(page.locator("#dice [aria-pressed=true]")).to_have_count(1)
    assert stored_game(page)["log"] == log

    picture = picture_of_the_game(page)
    page.evaluate(PICTURE, {"revision": picture["revision"] - 1})
    come_back(page)
    page.tap("#page-play #main")
    let_python_start(page)
    assert stored_game(page)["log"] == log


def test_a_picture_that_may_be_untrue_or_unsafe_is_deleted_unseen(yacht):
    page, picture = yacht, picture_of_the_game(yacht)
    html, true_for = picture["html"], picture["trueFor"]
    release = page.get_attribute("html", "data-app")

    def with_(markup):
        return {"html": html.replace("<main", f"{markup}<main")}

    def refused(changes):
        page.evaluate(PICTURE, picture | changes)
        come_back(page)
        for _ in range(100):
            if page.evaluate(PICTURE) is None:
                return not page.locator("#page-play").count()
            page.wait_for_timeout(50)
        return False

    assert refused({"trueFor": true_for.replace(release, "app-0/")})
    assert refused({"trueFor": true_for.replace('"en"', '"de"')})
    assert refused(with_('<script type="py">1</script>'))
    assert refused(with_('<b py-click="print"></b>'))
    assert refused(with_('<a href="elsewhere"></a>'))

    page.evaluate(PICTURE, picture)
    come_back(page)
    expect(page.locator("#page-play")).to_be_visible()
    # As an import, a setting or a move would, in this tab or another.
    page.evaluate("() => pubdice.store.set('latest/backup', '1')")
    assert refused({})


def test_python_does_not_wait_for_a_picture_that_never_comes(yacht):
    yacht.add_init_script("""const open = IDBFactory.prototype.open;
      IDBFactory.prototype.open = function (name, ...rest) {
        return name.endsWith("picture") ? {} : open.call(this, name, ...rest);
      };""")
    yacht.reload()
    ready(yacht)
    expect(yacht.locator("#dice [aria-pressed]")).to_have_count(5)


def test_nothing_is_lost_if_no_picture_can_be_stored(page):
    page.add_init_script("""const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...given) {
        if (this.name !== "picture") return put.apply(this, given);
        globalThis.refused = true;
        throw new DOMException("Full", "QuotaExceededError");
      };""")
    started(page, "yacht")
    page.tap("#main")
    page.wait_for_function("() => globalThis.refused")
    page.reload()
    ready(page)
    expect(page.locator("#dice [aria-pressed]")).to_have_count(5)
