from arcade.gfx.scope import Scope


def test_a_released_target_is_not_left_in_use(hardware):
    """GL's core profile refuses to bind it again, and other profiles make a new one that nobody releases."""
    gl, scope = hardware.gpu.gl, Scope(hardware.gpu)
    scope.target((8, 8)).use()
    scope.release()
    assert gl.fbo is gl.screen
