"""The demo in Chromium, used as a visitor would use it."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.process import clean_environment

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
PHONE = {"width": 390, "height": 844}


class Visitor:
    def __init__(self, page):
        self.page = page
        self.chat = page.locator("#channel-message-list")

    def _settle(self):
        self.page.wait_for_timeout(150)
        expect(self.page.locator("#preview-app")).to_have_attribute(
            "aria-busy", "false", timeout=30_000
        )

    def sees(self, text):
        expect(self.chat).to_contain_text(text, timeout=30_000)

    def tap(self, label):
        self._settle()
        with self.page.expect_response(lambda response: "action" in response.url):
            self.page.locator("#preview-app").get_by_role(
                "button", name=label, exact=True
            ).last.click()
        self._settle()

    def submit(self, text):
        """Fill in the form that is open."""
        self.page.locator("textarea:visible").last.fill(text)
        self.tap("Submit")

    def choose(self, option):
        """Choose from the menu of the form that is open."""
        self.page.locator("[role=dialog] [role=combobox]").first.click()
        self.page.locator("[role=option]:visible").filter(has_text=option).first.click()
        self.tap("Submit")

    def message(self, text):
        """The last one that has this text."""
        self.sees(text)
        return self.chat.locator("article").filter(has_text=text).last

    def screenshot(self, text):
        message = self.message(text)
        message.scroll_into_view_if_needed()
        for picture in message.locator("img[alt]:not([alt=''])").all():
            expect(picture).not_to_have_js_property("naturalWidth", 0)
        self.page.mouse.move(0, 0)
        self.page.evaluate("document.activeElement.blur()")  # or a toolbar covers the corner
        return message.screenshot()

    def become(self, name):
        self.page.locator("#viewer-picker").select_option(label=name)
        self._settle()

    def command(self, name, **options):
        self._settle()
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        self.page.locator("[role=option]:visible").filter(has_text=f"/{name}").first.click()
        for option, value in options.items():
            field = self.page.locator(f'#channel-composer [data-option="{option}"] input')
            if not field.count():
                self.page.locator("#channel-composer").locator(".command-ghost").click()
                self.page.locator("[role=option]:visible").filter(has_text=option).first.click()
            field.fill(value)
        self.tap("Send")


@contextmanager
def demo(folder, viewport=PHONE, scale=1):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(
        command, cwd=folder, env=clean_environment(), stdout=subprocess.PIPE, text=True
    ) as child:
        try:
            url = child.stdout.readline().split()[-1]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM)
                page = browser.new_page(viewport=viewport, device_scale_factor=scale)
                page.goto(url)
                yield Visitor(page)
        finally:
            child.terminate()
    assert child.returncode == 0
