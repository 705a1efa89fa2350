"""What a player does in the launcher's Players menu."""

import pygame


def go_home(player):
    player.pause("pad")
    player.tap("home")


def add_player(player, name):
    for widget in ("players", "add"):
        player.tap(widget)
    player.do("text", text=name)
    player.key("Return")


def switch_to(player, number):
    for widget in ("players", f"player{number}"):
        player.tap(widget)


def drop(player, path):
    pygame.event.post(pygame.event.Event(pygame.DROPFILE, file=str(path)))
    player.step()
