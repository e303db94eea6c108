import re

import pytest
from playwright.sync_api import expect
from tests.lab_answers import ANSWERS, CODE
from tests.web.driving import Student

pytestmark = pytest.mark.browser


def test_a_student_walks_exercises_1_to_3(browser, server):
    student = Student(browser, server, viewport={"width": 1440, "height": 900})
    reply = student.say("regress days to pay on all ten predictors")
    expect(reply.locator("code")).to_contain_text("smf.ols")
    expect(reply.get_by_role("row", name="prior_late_count")).to_contain_text("3.444")
    student.hand_in(ANSWERS["ols-interpret"])
    student.sees_all_green()

    student.go_on("Score one customer")
    expect(student.hand_in()).to_contain_text("returns nothing yet")
    student.submit_code(CODE["predicted-days"])
    student.sees_all_green()

    student.go_on("Drop what")
    expect(student.say("show me the correlation matrix").locator(".heat-map")).to_contain_text(".97")
    student.say("drop the noise columns, credit limit and average balance")
    student.hand_in()
    student.sees_all_green()
    student.pick("2b", "Why was pruning right?")
    expect(student.page.locator("#model")).to_contain_text("annual_spend")
    student.hand_in(ANSWERS["collinearity-justify"])
    student.sees_all_green()

    student.pick("3a", "What should predict default?")
    expect(
        student.say(
            "logistic regression of default on late payments, days since last order, discount and orders per year"
        )
    ).to_contain_text("1.866")
    student.hand_in(ANSWERS["predictor-choice"])
    student.pick("3b", "Odds, probabilities")
    mistake = "each late payment makes default 87% more likely"
    expect(student.say(mistake)).to_contain_text("confuses odds with probability")
    reply = student.hand_in(mistake)
    expect(reply.locator("blockquote")).to_have_text(mistake)
    expect(reply).not_to_contain_text("1.87")
    expect(student.page.locator("[data-criterion=odds_ratio]")).to_have_class("wrong")
    expect(student.hand_in(ANSWERS["logit-interpret"])).to_contain_text("Mended")
    student.sees_all_green()
    student.pick("3c", "What happens at a cutoff")
    expect(student.say("confusion matrix at 0.5").locator(".confusion")).to_contain_text("374")
    student.hand_in(ANSWERS["cutoff-read"])

    student.pick("2c", "Find the pairs")
    student.submit_code(CODE["flag-collinear-pairs"])
    student.pick("3d", "From a score")
    student.submit_code(CODE["sigmoid"])

    student.pick("Final check", "What is still to do?")
    expect(student.page.locator(".criteria li:not(.met)")).to_have_attribute("data-exercise", "explainer-critique")
    expect(student.page.locator("#points")).to_have_text("Lab 8: 75 of 100")
    assert [url for url in student.requests if not url.startswith((server.url, "data:", "blob:"))] == []


def test_work_survives_a_crash_and_stays_in_its_own_browser(browser, server):
    student = Student(browser, server)
    student.pick("3c", "What happens at a cutoff")
    student.answer.fill("half a thought")
    typed = '{{7*7}} ${7*7} <img src=x onerror="document.title=1"> **so**'
    student.say(typed)
    server.kill()
    server.start()
    student.page.goto(server.entrance)
    expect(student.answer).to_have_value("half a thought")
    expect(student.page.locator(".student")).to_have_text(f"You: {typed}")
    expect(Student(browser, server).page.locator(".exchange")).to_have_count(0)


def test_a_phone_in_dark_mode_by_keyboard(browser, server):
    student = Student(browser, server, viewport={"width": 375, "height": 720}, color_scheme="dark")
    page = student.page
    student.pick("Logistic lesson", "Probability, odds")
    page.get_by_role("radio", name="5 ·").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="An odds ratio and")).to_be_visible()
    page.keyboard.press("Tab")
    expect(student.answer).to_be_focused()
    page.keyboard.insert_text(ANSWERS["odds-ratio-read"])
    student.reply_to(lambda: page.keyboard.press("Control+Enter"))
    student.sees_all_green()
    student.say("correlation matrix of all ten predictors")
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    expect(page.locator("#chat")).to_have_css("background-color", "rgb(22, 31, 40)")

    student.message.fill("x" * 4001)
    student.message.press("Enter")
    expect(page.get_by_text(re.compile("over the limit of 4,000"))).to_be_visible()
    expect(student.message).to_have_value("x" * 4001)


def test_no_reply_is_lost_when_a_draft_is_saved_over_a_slow_network(browser, server):
    student = Student(browser, server)
    student.page.evaluate(
        """() => {
          const prompt = window.fetch;
          let sent = 0;  // so that the draft is still being saved when the message goes
          window.fetch = async (...request) => {
            const delay = sent++ < 2 ? 1500 : 0, response = await prompt(...request);
            await new Promise((resolve) => setTimeout(resolve, delay));
            return response;
          };
        }"""
    )
    student.answer.fill("half a thought")
    student.page.wait_for_timeout(2000)
    expect(student.say("what is a sigmoid?")).to_contain_text("sigmoid")


def test_a_student_is_marked_and_corrected_in_their_own_words(browser, server):
    student = Student(browser, server, viewport={"width": 1440, "height": 900})
    student.pick("3b", "Odds, probabilities and two customers")
    expect(student.say("fit the default model")).to_contain_text("1.866")

    reply = student.hand_in("Each slice of pizza multiplies the odds of rain by 1.87. It rains on 20% of days.")
    expect(reply).to_contain_text("does not seem to be about this model")
    expect(student.page.locator(".criteria li.met")).to_have_count(0)

    rest = (
        " the careful one came out around 5% and the messy one 80%, no surprise there. about 1 in 5 go bad overall,"
        " and a probability tells collections who to ring first"
    )
    reply = student.hand_in("so every extra late makes them 87% more likely to default." + rest)
    expect(reply).to_contain_text("I read that as: a rise of 1 in prior_late_count raises the probability")
    expect(reply).to_contain_text("confuses odds with probability")

    student.hand_in("so every extra late bumps the odds they default by like 87%." + rest)
    student.sees_all_green()
