"""What the game screen shows, and that it fits."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from serving import stored_table

from bang import Game
from bang.engine.catalog import full_catalog
from bang.engine.roles import ROLES

ART = Path(__file__).parents[2] / "web" / "src" / "art"
HAND = ["bang", "missed", "beer", "panic", "cat-balou", "general-store", "stagecoach", "duel"]
HAND += ["wells-fargo", "saloon", "indians", "bang"]
SEATS = [
    ("deputy", "jourdonnais", ["schofield", "barrel", "mustang"]),
    ("outlaw", "slab-the-killer", ["volcanic", "mustang", "barrel", "scope", "jail", "dynamite"]),
    ("sheriff", "suzy-lafayette", ["winchester"]),
    ("outlaw", "calamity-janet", ["rev-carabine", "jail"]),
    ("renegade", "pedro-ramirez", ["remington"]),
    ("deputy", "vulture-sam", ["schofield", "jail"]),
    ("outlaw", "rose-doolan", ["volcanic"]),
]

# Targets are measured by hit tests, so that a card half under its neighbour counts as half.
FAULTS = """() => {
    const faults = [];
    const page = document.documentElement;
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("scrolls");
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const { parentElement: parent, data } = texts.currentNode;
        const small = parseFloat(getComputedStyle(parent).fontSize) < 12;
        if (small && data.trim() && parent.checkVisibility()) faults.push(`small text: ${data}`);
    }
    for (const button of document.querySelectorAll("button")) {
        const { x, y, width, height } = button.getBoundingClientRect();
        const hits = (x, y) => button.contains(document.elementFromPoint(x, y));
        const run = (length, hit) => [...Array(Math.round(length)).keys()].filter(hit).length;
        const across = run(width, (step) => hits(x + step + 0.5, y + height / 2));
        const down = run(height, (step) => hits(x + 22, y + step + 0.5));
        const name = button.ariaLabel ?? button.textContent;
        if (across < 44 || down < 44) faults.push(`${across} x ${down}: ${name}`);
    }
    return faults;
}"""


def crowded(turn=0):
    seats = [
        {"role": role, "character": character, "table": table, "hand": ["bang"]}
        for role, character, table in SEATS
    ]
    seats[0]["hand"] = HAND
    return Game.from_position({"seats": seats, "turn": turn, "discard": ["gatling"]}, seed=0)


@pytest.mark.parametrize("size", [(390, 660), (844, 390), (820, 1100), (1440, 900)])
def test_a_crowded_table_fits(data_dir, visit, size):
    shot_at = crowded(turn=1)
    shot_at.play("play bang 0")
    names = ["Ann", "Bartholomew Jr."]
    tables = [stored_table(data_dir, game, names) for game in (crowded(), shot_at)]
    for table, tokens in tables:
        page = visit(f"/t/{table}", tokens[0], size=size)
        expect(page.locator("[data-hand-card]")).to_have_count(len(HAND))
        page.evaluate("document.fonts.ready")
        assert page.evaluate(FAULTS) == []


def test_seats_go_clockwise_from_the_viewer_at_the_bottom(data_dir, visit):
    names = ["Ann", "Bo", "Cy"]
    games = {count: Game.new(count, seed=1) for count in range(4, 8)}
    tables = {n: stored_table(data_dir, game, names, bot_delay=60) for n, game in games.items()}
    for count, (table, tokens) in tables.items():
        for token, first, size in [(tokens[2], 2, (390, 660)), (None, 0, (1440, 900))]:
            page = visit(f"/t/{table}", token, size=size)
            expect(page.locator("[data-seat]")).to_have_count(count)
            order = page.evaluate(
                """() => {
                    const seats = [...document.querySelectorAll("[data-seat]")].map(
                        (seat) => [+seat.dataset.seat, seat.getBoundingClientRect()]);
                    const low = seats.map(([, box]) => box).sort((a, b) => b.y - a.y)[0];
                    const turned = ([, box]) =>
                        (Math.atan2(low.x - box.x, box.y - low.y + 100) + 7) % 7;
                    return seats.sort((a, b) => turned(a) - turned(b)).map(([seat]) => seat);
                }"""
            )
            assert order == [(first + step) % count for step in range(count)]
            page.close()


def test_covering_hides_the_role_and_the_marks_even_after_a_reload(sit_at):
    page = sit_at(crowded())
    page.click('[data-seat="4"]')
    page.get_by_role("button", name="Renegade", exact=True).click()
    page.keyboard.press("Escape")
    expect(page.locator('[data-seat="4"] [data-role=renegade]')).to_be_visible()
    expect(page.get_by_test_id("role")).to_contain_text("Deputy")

    page.get_by_test_id("role").click()
    page.reload()
    page.click('[data-seat="0"]')
    expect(page.get_by_role("dialog")).to_contain_text("built-in Barrel")
    markup = page.inner_html("main").lower()
    assert "deputy" not in markup
    assert "renegade" not in markup


def test_every_card_character_and_role_has_a_picture_of_its_own():
    catalog = full_catalog()
    galleries = {"cards": catalog.kinds, "characters": catalog.characters, "roles": ROLES}
    paths = [ART / folder / f"{name}.svg" for folder, names in galleries.items() for name in names]
    assert len({path.read_bytes() for path in paths}) == len(paths)


def test_a_covered_player_sees_it_and_comes_back(data_dir, visit):
    table, tokens = stored_table(data_dir, crowded(turn=2), ["Ann", "Bo"], bot_delay=60)
    host, guest = (visit(f"/t/{table}", token) for token in tokens)
    host.click('[data-seat="1"]')
    host.get_by_role("button", name="Let a bot cover this seat").click()
    expect(host.locator('[data-seat="1"]')).to_contain_text("Bot")
    guest.get_by_role("button", name="I'm back").click()
    expect(host.locator('[data-seat="1"]')).not_to_contain_text("Bot")
    guest.close()
    expect(host.locator('[data-seat="1"]')).to_contain_text("Away")
