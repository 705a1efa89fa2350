"""What people do at a kiosk."""


def enter_pin(player, pin, by="touch"):
    for digit in pin:
        player.press(f"digit{digit}", by)
    player.press("enter", by)


def fall_idle(player):
    player.step(30.5, fps=4)
    assert player.scenes == ["launcher", "attract"]
