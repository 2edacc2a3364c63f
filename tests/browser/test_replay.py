"""Replays, playing on, files and My games."""

import json
import re

from access import assert_accessible
from browsing import button, flaws, hand
from games import finished, game_at
from playwright.sync_api import expect
from serving import stored_table


def test_stepping_viewpoints_and_playing_on(data_dir, visit):
    game = finished(1)
    table, tokens = stored_table(data_dir, game, ["<b>Ann"])
    page = visit(f"/t/{table}", tokens[0])
    page.get_by_role("link", name="Watch the replay").click()
    slider, move = page.get_by_role("slider", name="Moment"), page.get_by_test_id("move")
    expect(move).to_contain_text("The cards are dealt.")
    asked = []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    page.keyboard.press("End")
    expect(slider).to_have_value(str(len(game.history)))
    button(page, "To the start").click()
    page.keyboard.press("Shift+ArrowRight")
    turn = next(
        n for n in range(99) if game.rewound(n).view(0).turn != game.rewound(0).view(0).turn
    )
    expect(slider).to_have_value(str(turn))
    slider.fill("11")
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile(r"\?seat=0&at=12$"))
    assert asked == []
    past = game.rewound(12)
    page.reload()
    assert hand(page) == [card.text for card in past.view(0).seats[0].hand]
    assert flaws(page) == []
    assert_accessible(page)

    page.get_by_label("Viewpoint").select_option(label="All cards open")
    held = [len(past.view(seat).seats[seat].hand) for seat in range(5)]
    expect(page.locator("[data-open-hand] .card")).to_have_count(sum(held))
    expect(page.locator('[data-open-hand="0"]')).to_contain_text("<b>Ann")
    assert_accessible(page)
    page.get_by_role("button", name="Play", exact=True).click()
    expect(slider).to_have_value("14")
    slider.fill("12")

    button(page, "Play from here").click()
    seat = past.decision.seat
    expect(page.get_by_label("Your seat")).to_have_value(str(seat))
    button(page, "Take the seat").click()
    expect(page.get_by_test_id("prompt")).to_have_attribute("data-decision", past.decision.kind)
    assert hand(page) == [card.text for card in past.view(seat).seats[seat].hand]


def test_my_games_and_files(data_dir, server, visit):
    dead = {"life": 0}
    won = game_at({"hand": ["bang:AS"]}, dead, {"life": 1}, dead, moves=["play bang 2"])
    table, tokens = stored_table(data_dir, won, ["Ann"])
    page = visit(f"/t/{table}", tokens[0], size=(1440, 900))
    page.goto(server.url)
    page.get_by_role("link", name="My games").click()
    wins = page.get_by_role("listitem").filter(has_text="Won 1 of 1")
    expect(wins).to_contain_text("Sheriff")
    page.get_by_role("link", name="Replay").click()
    button(page, "Menu").click()
    with page.expect_download() as download:
        button(page, "Download the game").click()
    saved = download.value.path().read_bytes()
    assert json.loads(saved)["table"]["names"][0] == "Ann"

    def choose(content):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
        page.locator("[type=file]").set_input_files(file)

    page.goto(f"{server.url}/games")
    for content, cause in [
        (b"hello", "not a saved game"),
        (saved[:200], "damaged or cut short"),
        (b" " * (3 << 20), "too large"),
    ]:
        choose(content)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert flaws(page) == []
    assert_accessible(page)
    choose(saved)
    expect(page.locator('[data-seat="0"]')).to_contain_text("Ann")
    page.go_back()
    expect(page.get_by_role("heading", name="Opened from files")).to_be_visible()
    expect(wins).to_contain_text("Sheriff")


def test_no_replay_comes_with_a_way_on(data_dir, server, visit):
    table, _ = stored_table(data_dir, game_at(), ["Ann"])
    page = visit("/r/gone")
    expect(page.get_by_role("link", name="My games")).to_be_visible()
    page.route("**/api/tables/*/replay", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/r/{table}")
    expect(page.get_by_text("The server cannot be reached.")).to_be_visible()
    button(page, "Try again").click()
    expect(page.get_by_role("heading", name="This game is not over")).to_be_visible()
    page.get_by_role("link", name="Go to the table").click()
    expect(page.get_by_test_id("prompt")).to_be_visible()
