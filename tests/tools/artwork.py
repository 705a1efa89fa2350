"""`python -m tests.tools.artwork` makes the pictures for Steam's library and RetroPie, from the games themselves."""

import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from arcade.app.hardware import Hardware
from arcade.assets import ARTWORK, font_file
from arcade.stage.game import BotScenario
from arcade.ui.emblem import emblem_pixels
from tests.support.players import InProcess

GAMES = {"blocks": 6.0, "jewels": 7.0, "planet": 12.0}
"""Each game's bot plays for this many seconds before its picture is taken."""
NIGHT, GOLD = (16, 13, 40), (255, 201, 74)
SLANT = 0.16
SUPERSAMPLING = 2


def scene(hardware, game):
    """Returns a square picture of the game's 3D, without its widgets."""
    with tempfile.TemporaryDirectory() as folder:
        player = InProcess(hardware, Path(folder), game, (1400, 1400), InProcess.NOON, quality="high")
        app = player.app
        bot = app.context.games[game].bot(app.game, BotScenario.DEMO)
        for _ in range(round(GAMES[game] * 60)):
            app.advance(1 / 60, app.frame.now + 1 / 60, bot.act(1 / 60))
        app.game.draw_widgets = lambda _: None
        for _ in range(3):
            player.step(0.05)
            app.stack.draw(hardware.screen())
        picture = Image.fromarray(hardware.screen().read())
        if game == "jewels":
            x, y, side, _ = player.widgets["board"]["rect"]
            picture = picture.crop((x - side * 0.07, y - side * 0.07, x + side * 1.07, y + side * 1.07))
        player.quit()
    return picture


def triptych(scenes, size):
    """Lays the scenes side by side, with slanted gold edges between them."""
    width, height = (side * SUPERSAMPLING for side in size)
    sheet, lean, part = Image.new("RGB", (width, height)), height * SLANT / 2, width / len(scenes)
    for index, picture in enumerate(scenes):
        left = index * part
        layer, mask = Image.new("RGB", sheet.size), Image.new("L", sheet.size)
        layer.paste(ImageOps.fit(picture, (round(part + 2 * lean) + 2, height)), (round(left - lean), 0))
        edge = [(left + lean, 0), (left - lean, height)] if index else [(0, 0), (0, height)]
        ImageDraw.Draw(mask).polygon([*edge, (width, height), (width, 0)], fill=255)
        sheet.paste(layer, mask=mask)
        if index:
            ImageDraw.Draw(sheet).line(edge, GOLD, round(part / 90))
    return sheet.resize(size, Image.Resampling.LANCZOS)


def stacked(scenes, size):
    """Lays the scenes one above another."""
    turned = [picture.transpose(Image.Transpose.TRANSPOSE) for picture in scenes]
    return triptych(turned, size[::-1]).transpose(Image.Transpose.TRANSPOSE)


def emblem(side):
    return Image.frombytes("RGBA", (side, side), emblem_pixels(side))


def logo():
    font = ImageFont.truetype(font_file(), 150)
    face = Image.new("RGBA", (1280, 300), (255, 255, 255, 0))
    face.alpha_composite(emblem(220), (24, 40))
    ImageDraw.Draw(face).text((270, 150), "Facet Arcade", "white", font, "lm", stroke_width=2)
    shadow = Image.new("RGBA", face.size, (*NIGHT, 0))
    shadow.putalpha(ImageChops.offset(face.getchannel("A"), 0, 6).filter(ImageFilter.GaussianBlur(9)))
    return Image.alpha_composite(shadow, face).crop(shadow.getbbox())


def titled(picture, share):
    """Fades the picture's foot to night, and sets the logo there at this share of its width."""
    title = ImageOps.contain(logo(), (round(picture.width * share), picture.height))
    fade = np.clip((np.arange(picture.height) - picture.height) / (title.height * 1.1) + 1.6, 0, 0.92)
    mask = Image.fromarray((fade[:, None] * 255).astype(np.uint8)).resize(picture.size)
    picture.paste(NIGHT, mask=mask)
    picture.paste(title, ((picture.width - title.width) // 2, picture.height - title.height * 5 // 4), title)
    return picture


if __name__ == "__main__":
    opened = Hardware(headless=True, scripted=True, muted=True)
    pictures = [scene(opened, game) for game in GAMES]
    ARTWORK.mkdir(exist_ok=True)
    titled(stacked([pictures[0], pictures[2], pictures[1]], (600, 900)), 0.92).save(ARTWORK / "cover.jpg", quality=85)
    titled(triptych(pictures, (920, 430)), 0.56).save(ARTWORK / "wide.jpg", quality=85)
    triptych(pictures, (1920, 620)).save(ARTWORK / "hero.jpg", quality=82)
    logo().save(ARTWORK / "logo.png", optimize=True)
    emblem(256).save(ARTWORK / "icon.png", optimize=True)
