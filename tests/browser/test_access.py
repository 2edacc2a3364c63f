"""Everyone can play: axe-core on each screen, the keyboard, the screen reader, zoom and sound."""

import pytest
from access import assert_accessible
from browsing import button


def test_the_audit_passes_the_first_page_and_fails_a_spoilt_one(visit):
    page = visit()
    button(page, "Play with friends").wait_for()
    assert_accessible(page)
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)
