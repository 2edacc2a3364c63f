"""The typed command `hint`."""

import re


def test_a_hint_gives_a_move_that_can_be_typed_and_reads_the_roles(bang):
    play = ("play", "--seed", 1, "--players", 5)
    shown = " ".join(bang(*play, keys=" Hint \nquit\n").stdout.split())
    typed = re.search(r"Hint: .*? \(type: (.*?)\) \w", shown)[1]
    assert re.search(r": (Hard to say|Probably|Almost certainly)", shown)
    assert bang(*play, keys=f"{typed}\nquit\n").stdout != bang(*play, keys="quit\n").stdout
