"""Nothing that a student types is lost."""

import pytest
from playwright.sync_api import expect
from tests.school import RIGHT
from tests.server import Server
from tests.web.driving import Student

pytestmark = pytest.mark.browser
STEP = "3c", "What happens at a cutoff"


def saving(page, text):
    return page.expect_response(
        lambda response: response.ok and f'"text":"{text}"' in (response.request.post_data or "")
    )


def test_what_is_typed_during_a_lost_connection_is_saved_when_it_returns(browser, server):
    student = Student(browser, server)
    page = student.page
    student.pick(*STEP)
    page.evaluate("window.wasNotReloaded = true")
    page.context.set_offline(True)
    student.answer.fill("typed offline")
    expect(page.locator("#draft-state")).to_contain_text("cannot be reached")
    student.message.fill("give me a hint")
    student.message.press("Enter")
    expect(page.locator("#alert")).to_contain_text("cannot be reached")
    with saving(page, "typed offline"):
        page.context.set_offline(False)
    student.reply_to(page.locator("#send").click)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert page.evaluate("window.wasNotReloaded")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(student.answer).to_have_value("typed offline")
    assert student.errors == []


def test_code_whose_save_was_never_answered_outlives_the_tab(browser, server):
    student = Student(browser, server)
    page, editor = student.page, student.page.get_by_label("Your code")
    page.on("dialog", lambda dialog: dialog.accept())
    student.pick("3d", "From a score")
    page.route("**/draft", lambda route: (route.fetch(), route.abort()))  # it arrives, and its answer is lost
    editor.fill("def sig")
    expect(page.locator("#draft-state")).to_contain_text("cannot be reached")
    editor.fill("def sigmoid(z):")
    student.message.fill("half a question")
    page.reload()
    expect(editor).to_have_value("def sigmoid(z):")
    expect(student.message).to_have_value("half a question")
    later = page.context.new_page()
    page.close()
    with saving(later, "def sigmoid(z):"):
        later.goto(server.entrance)
    expect(later.get_by_label("Your code")).to_have_value("def sigmoid(z):")
    expect(later.locator(".rival")).to_be_hidden()


def test_what_is_typed_while_a_reply_is_pending_stays(browser, server):
    student, held = Student(browser, server), []
    student.page.route("**/run/predict*", lambda route: held.append(route))
    student.message.fill("what is a sigmoid?")
    with student.page.expect_request("**/run/predict*"):
        student.message.press("Enter")
    student.message.press_sequentially(" and odds?")
    student.reply_to(lambda: held[0].continue_())
    expect(student.message).to_have_value("and odds?")


def test_a_stale_tab_asks_before_it_replaces_a_draft_and_catches_up_when_shown(browser, server):
    student = Student(browser, server)
    student.pick(*STEP)
    stale = student.page.context.new_page()
    stale.goto(server.entrance)
    expect(stale.get_by_role("heading", name=STEP[1])).to_be_visible()
    stale.route("**/draft?*", lambda route: route.abort())
    with saving(student.page, "a long and careful draft"):
        student.answer.fill("a long and careful draft")
    stale.get_by_label("Your answer").fill("x")
    expect(stale.locator(".rival")).to_contain_text("a long and careful draft")
    with saving(stale, r"a long and careful draft\n\nx"):
        stale.get_by_role("button", name="Keep both").click()
    student.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(student.answer).to_have_value("a long and careful draft\n\nx")


def test_a_tab_waits_for_its_own_student_to_sign_in_again(browser, tmp_path):
    with Server.for_class(tmp_path, ["A1", "B1"]) as server:
        student = Student(browser, server, server.links["A1"])
        other = student.page.context.new_page()
        other.goto(server.links["B1"])
        student.answer.fill("by A1")
        expect(student.page.locator("#draft-state")).to_contain_text("someone other than")
        other.reload()
        expect(other.locator(".who")).to_contain_text("B1")
        expect(other.get_by_label("Your answer")).to_have_value("")
        other.goto(server.links["A1"])
        expect(other.get_by_label("Your answer")).to_have_value("by A1")
        expect(student.page.locator(".trouble")).to_be_hidden()


def test_cleared_cookies_are_offered_the_earlier_work(browser, server):
    student = Student(browser, server)
    student.pick(*STEP)
    student.hand_in(RIGHT)
    student.page.context.clear_cookies()
    student.page.goto(server.entrance)
    student.page.get_by_role("button", name="Carry on with it").first.click()
    expect(student.answer).to_have_value(RIGHT)
    expect(student.page.locator("#points")).to_have_text("Lab 8: 5 of 100")


def test_on_a_phone_going_on_shows_the_new_step_and_the_lesson_keeps_its_place(browser, server):
    student = Student(browser, server, viewport={"width": 375, "height": 720}, color_scheme="dark")
    page = student.page
    student.pick("Logistic lesson", "Probability, odds")
    page.evaluate("Element.prototype.scrollIntoView = function () { window.scrolledTo = this.id; }")
    student.go_on("From a score back")
    expect(page.locator("#chat.waiting")).to_have_count(0)
    expect(page.locator("#task h2")).to_be_in_viewport()
    assert page.evaluate("window.scrolledTo") is None
    expect(page.locator("#picker label").first).to_contain_text("✓")
    student.pick("Pre-class discovery", "Find a rule")
    expect(page.locator(".option input").first).to_have_css("color-scheme", "dark")
    student.pick("Logistic lesson", "From a score back")
