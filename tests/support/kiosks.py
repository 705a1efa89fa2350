"""What people do at a kiosk."""

from datetime import datetime


def enter_pin(player, pin, by="touch"):
    for digit in pin:
        player.press(f"digit{digit}", by)
    player.press("enter", by)


def fall_idle(player):
    player.step(30.5, fps=4)
    assert player.scenes == ["launcher", "attract"]


def open_operators_page(player, pin="2468"):
    player.tap("operator")
    enter_pin(player, pin)
    assert player.scenes[-1] == "operator"


def go_home(player):
    while player.scenes[-1] in ("typing", "leaderboard"):
        player.key("Escape")
    if player.scenes[-1] != "pause":
        player.key("Escape")
    player.tap("home")


def set_clock(player, moment):
    """The moment is in ISO form, with its offset from UTC."""
    player.do("clock", shift=datetime.fromisoformat(moment).timestamp() - player.driver.now)
    player.step(0.5, fps=4)


def words_on_screen(player):
    return " ".join(widget["text"] for widget in player.widgets.values())
