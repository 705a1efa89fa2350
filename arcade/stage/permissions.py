"""What the person at the controls may do."""

from msgspec import Struct


class Permissions(Struct, frozen=True):
    """The device's owner may do everything. A guest on a public device gets a narrower value."""

    quit: bool = True
    change_settings: bool = True
    """This includes bindings, the server's address and the hotkeys."""
    erase_shared_progress: bool = True
    reshape_shared_progress: bool = True
    """If true, they may redesign what everybody shares."""
    own_progress: bool = True
    """If false, the saved progress and scores are not this person's to show as theirs, or to rename."""
    overwrite_state: bool = True
    """If true, a script may replace a game's state."""
    rest_when_idle: bool = True
    """If true, they may leave the picture to dim and rest. A public screen must go on drawing people in."""
