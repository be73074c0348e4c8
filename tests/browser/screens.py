"""Pages on a real server, used as people use them."""

import json
import re
import time

from playwright.sync_api import expect

import fracas

PATIENCE = 60_000
# A second tap in the same place within this many seconds is ignored.
DOUBLE_TAP = 0.5
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
# What is left of a small phone's screen between the browser's bars.
PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}
DOTS = {"strength": 5, "dexterity": 5, "stamina": 4, "wits": 4, "brawl": 5}
STRONG = {
    "v5": DOTS,
    "v20": DOTS,
    "classic": DOTS,
    "quickstart": {"physical": 5, "mental": 3, "social": 2, "psychic": 2},
    "larp": {"physical": 12, "mental": 5, "social": 3, "brawl": 3},
}

expect.set_options(timeout=PATIENCE)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def field(within, name):
    """Found by the first line of its label, since a label also holds help."""
    return (
        within.locator(f'label:has(> span:text-is("{name}"))')
        .locator("input, select, textarea")
        .filter(visible=True)
    )


def card(page, name):
    return page.locator(".combatant").filter(has=page.get_by_text(name, exact=True)).last


def inspect(page, name):
    button(card(page, name), name).click()
    return page.get_by_role("dialog")


def option(within, name):
    """An offer or a target, whatever its button says besides."""
    return within.locator(f'.options button:has(> span:text-is("{name}"))')


def extra(within, name):
    return within.locator(".extras").get_by_role("button", name=name)


def close(page):
    page.get_by_role("dialog").last.get_by_role("button", name="Close", exact=True).click()


def add(builder, who, count=1, side="foes"):
    """A blank sheet is left open."""
    button(builder, f"Add to {side}").click()
    field(builder, "How many").fill(str(count))
    button(builder.get_by_role("dialog"), who).click()


def dots(within, name):
    return within.get_by_role("slider", name=name, exact=True)


def rate(within, name, rating):
    dots(within, name).press(str(rating))


def teach(within, name, rating, noun="discipline"):
    within.get_by_label(f"Add a {noun}", exact=True).select_option(label=name)
    rate(within, name, rating)


def status(builder):
    return builder.locator("header .status")


def enter(page, name, value):
    field(page, name).last.fill(value)
    page.keyboard.press("Tab")


def search(within, key, text):
    """What a sheet's picker of `powers` or of what is `active` finds."""
    box = within.get_by_label(f"Search for {key}")
    if not box.is_visible():
        within.get_by_text(f"Add to {key}").click()
    box.fill(text)
    return box.locator("+ .picks")


def pick(within, name, key="powers"):
    search(within, key, name).locator(f'button:has(> b:text-is("{name}"))').click()


def choose_file(page, label, content, name="alley.json"):
    text = content if isinstance(content, str) else json.dumps(content)
    page.get_by_label(label).set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    )


def opened(screens, encounter):
    """The builder, on an encounter that was uploaded."""
    page = screens.home()
    choose_file(page, "Open a file", encounter)
    expect(status(page)).to_have_text("Saved")
    return page


def downloaded(page, tmp_path, name="Download"):
    """A fight begun from the file that a button gives."""
    if page.get_by_role("dialog").count():
        close(page)
    with page.expect_download() as file:
        button(page, name).click()
    file.value.save_as(tmp_path / "built.yaml")
    return fracas.start(fracas.load(tmp_path / "built.yaml"))


def sheet_of_ana(screens, encounter):
    """The builder, with Ana's sheet open."""
    page = opened(screens, encounter)
    button(page, "Ana").click()
    return page


def alley(rules, name="Ana", **sheet):
    """One strong vampire against two thugs."""
    ana = {"name": name, "side": "coterie", "traits": STRONG[rules], **sheet}
    return {"rules": rules, "combatants": [ana, {"name": "Thug", "like": "thug", "count": 2, "side": "foes"}]}


class Screens:
    def __init__(self, browser, served):
        self.browser, self.served = browser, served
        self.pages, self.errors = [], []
        # Uncompiled they take long, and would hold up those of the next test.
        self.wants_chances = False

    def open(self, link, device=LAPTOP, beside=None):
        """In a browser of its own, unless it is a tab `beside` another."""
        page = (beside.context if beside else self.browser.new_context(**device)).new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        if not self.wants_chances:
            page.route("**/chances", lambda route: route.abort())
        self.pages.append(page)
        page.goto(link)
        return page

    def home(self):
        page = self.open(self.served.link)
        page.route(
            re.compile(r"/api/fights$|/aftermath$|/nights$"),
            lambda route: route.continue_(post_data=route.request.post_data_json | {"seed": 1}),
        )
        return page

    def builder(self, rules):
        page = self.home()
        button(page, f"Build your own in {rules}").click()
        return page

    def table(self, encounter, seed=1):
        path, _ = self.served.fight(encounter, seed)
        page = self.home()
        expect(page.get_by_text("Start a fight")).to_be_visible()
        page.goto(f"{self.served.address}/#fight/{path.split('/')[-1]}")
        return Table(self, page)

    def close(self):
        for page in self.pages:
            page.context.close()


class Table:
    """The Storyteller's page, and any phones. The API is read only to learn whose turn it is."""

    def __init__(self, screens, page):
        expect(page.locator(".table.live")).to_be_visible()
        self.screens, self.page, self.phones, self.tapped = screens, page, {}, {}
        self.path = f"/fights/{page.url.split('/')[-1]}"

    def view(self):
        return self.screens.served.api.get(self.path).json()

    def post(self, route, **body):
        self.screens.served.api.post(f"{self.path}/{route}", json=body).raise_for_status()

    def join(self, seat, device=PHONE):
        button(self.page, "Phones").click()
        listed = self.page.locator("dialog li").filter(
            has=self.page.get_by_role("heading", name=seat, exact=True)
        )
        self.phones[seat] = self.screens.open(listed.get_by_role("link").get_attribute("href"), device)
        expect(self.phones[seat].locator(".table.live")).to_be_visible()
        button(self.page, "Close").click()
        return self.phones[seat]

    def question(self):
        """The next prompt, and where it is shown."""
        prompts = self.view()["prompts"]
        left = [each for each in prompts if each["for_storyteller"] or each["who"] not in self.phones]
        prompt, page = (left[0], self.page) if left else (prompts[0], self.phones[prompts[0]["who"]])
        return prompt, page.locator(f'[data-prompt="{prompt["id"]}"]')

    def press(self, control):
        """Tap or click, and wait until the table has taken it."""
        page, clock = control.page, self.view()["clock"]
        if page is self.page:
            control.click()
        else:
            page.wait_for_timeout(1000 * max(0, self.tapped.get(page, 0) + DOUBLE_TAP - time.monotonic()))
            control.tap()
            self.tapped[page] = time.monotonic()
        deadline = time.monotonic() + PATIENCE / 1000
        while self.view()["clock"] == clock:
            assert time.monotonic() < deadline, (
                f"nothing came of it. {page.locator('#notice').text_content()}"
            )
            page.wait_for_timeout(30)

    def follow_advice(self):
        prompt, shown = self.question()
        if prompt["question"] == "dice":
            self.press(button(shown, "Roll for me"))
        else:
            self.press(shown.locator(".advice, .options button").first)

    def play_until(self, reached):
        for _ in range(200):
            if reached(self.view()):
                return
            self.follow_advice()
        raise AssertionError("the fight went on and on")

    def answer(self, who=None, action=None, **given):
        """Not through a page. With no `who`, it is the first question that is answered."""
        prompt = next(each for each in self.view()["prompts"] if who in (None, each["who"]))
        self.post("answers", prompt=prompt["id"], **({"action": action} if action else {}), **given)

    def skip_to(self, question, who=None):
        """Follow the advice, not through a page, until that is all that is asked."""
        for _ in range(200):
            prompts = self.view()["prompts"]
            others = [p for p in prompts if p["question"] != question or who not in (None, p["who"])]
            if not others:
                return self.question()[1]
            self.post("answers", prompt=others[0]["id"])
        raise AssertionError(f"nobody was asked '{question}'")

    def everyone_waits(self):
        for prompt in self.view()["prompts"]:
            self.post("answers", prompt=prompt["id"], action="wait")

    def give_dice(self, *faces):
        """The last face is repeated as often as is needed."""
        [prompt] = self.view()["prompts"]
        self.post("answers", prompt=prompt["id"], faces=[*faces, *faces[-1:] * 30][: prompt["dice"]["count"]])

    def keep_the_rolls(self):
        while (prompt := self.view()["prompts"][0])["question"] == "reroll":
            self.post("answers", prompt=prompt["id"], action=prompt["offers"][0]["action"])

    def sent(self, control):
        """What a tap or a click sends."""
        with control.page.expect_request(
            lambda request: request.method == "POST" and "odds" not in request.url
        ) as got:
            self.press(control)
        return got.value.post_data_json
