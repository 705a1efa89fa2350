"""With SDL's own finger events, and a virtual pad that SDL treats as a real one."""

import ctypes
import struct
from contextlib import contextmanager

import pygame

from arcade.platform.sdl import library

GAME_CONTROLLER = 1


def push_finger(kind, x, y):
    event = struct.pack("IIqqfffffI", kind, 0, 5, 9, x, y, 0, 0, 1, 0).ljust(56, b"\0")
    assert library.SDL_PushEvent(ctypes.create_string_buffer(event)) == 1


@contextmanager
def virtual_pad(player):
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = library.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
    stick = ctypes.c_void_p(library.SDL_JoystickOpen(index))
    player.step()
    yield stick
    library.SDL_JoystickClose(stick)
    library.SDL_JoystickDetachVirtual(index)
    player.step()


def test_a_real_finger_event_is_one_tap(play):
    player = play("planet")
    push_finger(pygame.FINGERDOWN, 0.5, 0.45)
    push_finger(pygame.FINGERUP, 0.5, 0.45)
    player.step()
    assert player.game["gravity"] == "1"


def test_a_pad_counts_each_press_once_lets_go_when_unplugged_and_works_again(play):
    player = play("planet")
    for taps in ("1", "2"):
        with virtual_pad(player) as stick:
            library.SDL_JoystickSetVirtualButton(stick, pygame.CONTROLLER_BUTTON_A, 1)
            player.step()
        player.step(1)
        assert player.game["gravity"] == taps


def test_keys_go_by_position_whatever_the_layout_calls_them(play):
    player = play("blocks")
    player.key("Return")
    for letter in (pygame.K_z, pygame.K_g):  # The W position on AZERTY, and on Turkish F.
        before = player.game["position"][2]
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.event.Event(kind, key=letter, scancode=pygame.KSCAN_W))
            player.step(0.2)
        assert player.game["position"][2] < before - 0.8
