"""Asking by a click, and asking the staff."""

import pytest
from playwright.sync_api import expect
from tests.school import School
from tests.server import Server
from tests.web.driving import Student

from summit_tutor.classroom import Toolkit
from summit_tutor.records import open_database

pytestmark = pytest.mark.browser


def test_a_click_on_a_cell_asks_about_it_and_keeps_what_is_typed(browser, server):
    student = Student(browser, server)
    table = student.say("fit the kitchen sink").locator("table.figures")
    student.message.fill("half a thought")
    cell = table.get_by_role("row", name="credit_limit").locator("td").nth(2)
    expect(student.reply_to(cell.click)).to_contain_text("is the p-value of credit_limit")
    expect(student.message).to_have_value("half a thought")
    following = student.page.locator("#suggestions button").nth(1)
    expect(student.reply_to(following.click)).to_have_attribute("data-act", "explain")
    chart = student.say("plot the residuals").locator("img")
    assert chart.evaluate("async (image) => (await image.decode(), image.naturalWidth)") > 0
    assert not student.errors


def test_a_question_goes_to_the_staff_and_their_answer_comes_back(browser, grader, tutor, tmp_path):
    school = School(Toolkit(grader, tutor), open_database(f"sqlite:///{tmp_path}/tutor.sqlite"), tmp_path)
    with Server(tmp_path, "serve", "--url", "http://127.0.0.1") as server:
        links = {who: link.replace("127.0.0.1", f"127.0.0.1:{server.port}") for who, link in school.links.items()}
        student, console = Student(browser, server, links["A1"]), browser.new_context().new_page()
        button = student.say("what is a heckman correction").get_by_role("button", name="Ask the staff")
        expect(student.reply_to(button.click)).to_contain_text("passed your question")
        console.goto(links["instructor"])
        console.goto(f"http://127.0.0.1:{server.port}/instructor/questions")
        console.get_by_label("Your answer to the ticked").fill("It mends <b>selection</b> bias.")
        console.get_by_label("Add to the bank").select_option("everywhere")
        console.get_by_label("under the question").fill("What is a Heckman correction?")
        console.get_by_role("button", name="Send").click()
        expect(console.get_by_role("heading", name="Added to the bank")).to_be_visible()
        student.page.reload()
        expect(student.page.locator(".exchange").last).to_contain_text("It mends <b>selection</b> bias.")
