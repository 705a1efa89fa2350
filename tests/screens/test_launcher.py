def test_escape_asks_before_quitting_and_starts_on_the_safe_answer(play):
    player = play()
    player.key("Escape")
    assert (player.scenes[-1], player.focused) == ("confirm", "cancel")
    player.key("Escape")
    assert (player.scenes, player.app.running) == (["launcher"], True)
    player.tap("quit")
    player.tap("confirm")
    assert not player.app.running


def test_lifting_the_finger_after_tapping_settings_opens_it_once(play):
    player = play()
    player.tap("settings")
    player.step(1)
    assert (player.scenes, player.heard()) == (["launcher", "settings"], ["ui/press"])


def test_a_press_that_slides_off_its_button_does_nothing(play):
    player = play()
    player.finger("down", player.centre("blocks"))
    player.finger("up", player.centre("planet"))
    player.step()
    assert player.scenes == ["launcher"]
