"""Paints the UI's shapes as batched quads. A shape that has not changed costs one dictionary look-up."""

import struct
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from arcade.core.colour import CLEAR, Colour
from arcade.core.geometry import Rect
from arcade.gfx.atlas import LARGEST_SIDE, Atlas, AtlasFullError, Sprite
from arcade.gfx.batches import layout
from arcade.gfx.gpu import Gpu, Mode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui import icons, typeset
from arcade.ui.shapes import Box, Icon, Picture, Shape, Text
from arcade.ui.typeset import Glyph, Typeface

BOX = layout(rect=4, radius=1, border=1, blur=1, top_colour=4, low_colour=4, edge_colour=4)
SPRITE = layout(rect=4, source=4, top_colour=4, low_colour=4)
_pack_box, _pack_sprite = (struct.Struct(f"{kind.itemsize // 4}f").pack for kind in (BOX, SPRITE))
OUTLINE_SPREAD = 0.08
SMALL_TEXT, SMALL_TEXT_PHASES = 26, 2
"""Below this size, a letter can also stand between two pixels."""
_CACHED_SHAPES = 768
_ORIGIN = Rect(0, 0, 0, 0)

_Placed = tuple[float, float, Sprite]


class Painter:
    def __init__(self, gpu: Gpu, face: Typeface) -> None:
        self._gpu = gpu
        self._face = face
        scope = Scope(gpu)
        self._boxes, self._sprites = scope.batch(instance=BOX), scope.batch(instance=SPRITE)
        self._plain_quad = scope.batch()
        self._atlas = Atlas(gpu)
        self._sprites_of = lru_cache(_CACHED_SHAPES, typed=True)(self._build)
        self._letters_of = lru_cache(_CACHED_SHAPES)(self._lay_out)

    def paint(self, target: Target, shapes: Iterable[Shape]) -> None:
        """In layers of two draws each: boxes, then letters and icons. A shadow or a picture begins a new layer."""
        target.use()
        boxes: list[Box] = []
        marks: list[Text | Icon] = []
        for shape in shapes:
            if isinstance(shape, Picture) or (isinstance(shape, Box) and shape.blur and marks):
                self._paint_layer(target, boxes, marks)
                boxes, marks = [], []
            if isinstance(shape, Box):
                boxes.append(shape)
            elif isinstance(shape, Picture):
                self.paint_picture(target, shape)
            else:
                marks.append(shape)
        self._paint_layer(target, boxes, marks)

    def paint_picture(self, target: Target, picture: Picture, opacity: float = 1.0) -> None:
        assert isinstance(picture.source, Target)
        self._plain_quad.draw(
            self._gpu.program("ui/picture", "ui/picture"),
            Mode.OVERLAY,
            screen=target.size,
            rect=picture.rect,
            radius=picture.radius,
            opacity=opacity,
            picture=picture.source.texture,
        )

    def _paint_layer(self, target: Target, boxes: Sequence[Box], marks: Sequence[Text | Icon]) -> None:
        if boxes:
            self._boxes.write(b"".join(map(_packed, boxes)))
            self._boxes.draw(self._gpu.program("ui/box", "ui/box"), Mode.OVERLAY, screen=target.size)
        if marks:
            self._sprites.write(self._joined(marks))
            program, atlas = self._gpu.program("ui/sprite", "ui/sprite"), self._atlas
            self._sprites.draw(program, Mode.OVERLAY, screen=target.size, atlas=atlas.texture, texel=1 / atlas.side)

    def _joined(self, run: Sequence[Text | Icon]) -> bytes:
        # A full atlas mostly holds sizes that are no longer shown: start afresh, and only then grow.
        for side in (self._atlas.side, min(2 * self._atlas.side, LARGEST_SIDE)):
            try:
                return b"".join(map(self._sprites_of, run))
            except AtlasFullError:
                self._atlas.release()
                self._atlas = Atlas(self._gpu, side)
                self._sprites_of.cache_clear()
                self._letters_of.cache_clear()
        return b"".join(map(self._sprites_of, run))

    def _build(self, shape: Text | Icon) -> bytes:
        low = shape.low or shape.colour
        if isinstance(shape, Icon):
            side = max(1, round(shape.rect.w))
            sprite = self._atlas.sprite((shape.name, side), lambda: Glyph(icons.rasterise(shape.name, side), 0, 0))
            placed = [(sprite.left, sprite.top, sprite)]
            return _sprites(placed, round(shape.rect.x), round(shape.rect.y), 1, shape.colour, low)
        # Position and colour are left out of the layout's key, so that moving and fading text reuses it.
        room = _ORIGIN._replace(w=shape.rect.w, h=shape.rect.h)
        plain = Text(room, shape.text, shape.size, CLEAR, None, shape.align, shape.bold, shape.wrap)
        x, y = round(shape.rect.x + shape.rect.w * shape.align), round(shape.rect.centre[1])
        quads = _sprites(self._letters_of(plain, False), x, y, shape.zoom, shape.colour, low)
        if shape.edge[3]:
            drop = shape.size // 18
            return _sprites(self._letters_of(plain, True), x, y + drop, shape.zoom, shape.edge, shape.edge) + quads
        return quads

    def _lay_out(self, text: Text, outlined: bool) -> list[_Placed]:
        """Each letter's place, from the text's anchor."""
        size, spread, lines = typeset.fit(self._face, text)
        spread += max(1.0, size * OUTLINE_SPREAD) if outlined else 0
        phases = SMALL_TEXT_PHASES if size < SMALL_TEXT else 1
        placed: list[_Placed] = []
        for row, line in enumerate(lines):
            baseline = round(size * ((row - (len(lines) - 1) / 2) * typeset.LINE_HEIGHT + typeset.CAP_HEIGHT / 2))
            start = -line.width * text.align
            for letter, pen in zip(line.text, line.pens, strict=True):
                x, phase = divmod(round((start + pen) * phases), phases)
                form = letter, size, spread, phase / phases
                sprite = self._atlas.sprite(form, partial(self._face.glyph, *form))
                if sprite.w:
                    placed.append((x + sprite.left, baseline + sprite.top, sprite))
        return placed


@lru_cache(_CACHED_SHAPES)
def _packed(box: Box) -> bytes:
    radius = min(box.radius, box.rect.w / 2, box.rect.h / 2)
    return _pack_box(*box.rect, radius, box.border, box.blur, *box.colour, *(box.low or box.colour), *box.edge)


def _sprites(placed: Iterable[_Placed], x: float, y: float, zoom: float, top: Colour, low: Colour) -> bytes:
    colours = (*top, *low)
    return b"".join(
        _pack_sprite(x + left * zoom, y + up * zoom, s.w * zoom, s.h * zoom, s.x, s.y, s.w, s.h, *colours)
        for left, up, s in placed
    )
