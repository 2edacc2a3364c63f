import pytest

from bang import BadInput
from bang.checker import run_case
from bang.formats.cases import read_cases

CASE = """
[[case]]
name = "a shot"
deck = ["scope"]
seats = [
  { role = "sheriff", hand = ["bang:AS", "beer"] },
  { role = "outlaw", hand = ["saloon"] },
  { role = "outlaw" },
  { role = "renegade" },
]
"""


def failures(moves, expect=""):
    [case] = read_cases(f"{CASE}moves = {moves!r}\nexpect = {{ {expect} }}")
    return run_case(case).failures


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("life = [5, 3, 4, 4]", "life = [5, 4, 4, 4]"),
        ("hand = { 0 = ['beer'] }", "hand = { 0 = ['beer', 'beer'] }"),
        ("hand = { 0 = 1 }", "hand = { 0 = [] }"),
        ("table = { 1 = 0 }", "table = { 1 = ['barrel'] }"),
        ("turn = 0", "turn = 1"),
        ("asked = 0", "asked = 1"),
        ("discard_top = 'bang:AS'", "discard_top = 'bang:2D'"),
        ("deck_top = 'Scope'", "deck_top = 'beer'"),
        ("winner = 'none'", "winner = 'law'"),
    ],
)
def test_every_expectation_can_pass_and_can_fail(right, wrong):
    assert failures(["0 play bang 1"], right) == []
    assert len(failures(["0 play bang 1"], wrong)) == 1


def test_a_forced_move_is_automatic_unless_it_is_named_or_probed():
    assert failures(["0 play bang 1", "0 play beer"]) == []
    assert failures(["0 play bang 1", "!1 play saloon", "1 pass", "0 end"], "turn = 1") == []


def test_wrong_entries_fail():
    assert "must be refused" in failures(["!0 play bang 1"])[0]
    assert "distance 2" in failures(["0 play bang 2"])[0]
    assert "seat 0 is being asked" in failures(["1 end"])[0]


def test_a_bom_crlf_and_capitals_read_like_the_clean_file():
    text = f"{CASE}moves = ['0 play bang 1']\nexpect = {{ life = [5, 3, 4, 4] }}"
    [case] = read_cases("\ufeff" + text.upper().replace("\n", "\r\n"))
    assert run_case(case).failures == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no \\[\\[case"),
        ("[[case]", "not valid TOML"),
        ("[[cases]]", "did you mean 'case'"),
        (CASE + "moves = ['play bang 1']", "is not SEAT MOVE"),
        (CASE + "expect = { lives = [] }", "did you mean 'life'"),
        ("a = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_malformed_file_names_the_cause(text, reason):
    with pytest.raises(BadInput, match=reason):
        read_cases(text)
