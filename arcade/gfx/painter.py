"""Paints the UI's shapes as batched quads."""

import struct
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from arcade.core.colour import CLEAR, faded
from arcade.core.geometry import Rect, Size
from arcade.gfx.atlas import MAX_SIDE, Atlas, AtlasFullError, Sprite
from arcade.gfx.baked import BakedPictures
from arcade.gfx.batches import layout
from arcade.gfx.gpu import DrawMode, Gpu
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui import icons, typeset
from arcade.ui.shapes import Box, Clipped, Icon, Model, PanelArt, Picture, Shape, Text
from arcade.ui.typeset import Glyph, Typeface

BOX = layout(rect=4, radius=1, border=1, blur=1, top_colour=4, low_colour=4, edge_colour=4)
SPRITE = layout(rect=4, source=4, anchor=2, zoom=1, top_colour=4, low_colour=4)
_pack_box = struct.Struct(f"{BOX.itemsize // 4}f").pack
# A sprite is its form, which is packed once, and then the style that it shares with the rest of its text.
_pack_form, _pack_style = struct.Struct("8f").pack, struct.Struct("11f").pack
_unpack_places = struct.Struct("4f 16x 3f 32x").iter_unpack

OUTLINE_SPREAD = 0.08
SMALL_TEXT, SMALL_TEXT_PHASES = 26, 2
"""Below this size, a letter can also stand between two pixels."""
PREPARING_SECONDS = 0.005
CROWDED_ATLAS = 0.5
_CACHED_SHAPES = 768
_CACHED_SEQUENCES = 6


class _Layer(NamedTuple):
    """The boxes are drawn first, in one call, then each picture, and then the letters and icons in one call."""

    boxes: bytes
    pictures: Sequence[Picture]
    sprites: bytes
    clip: Rect | None


class Painter:
    """Draws the UI's shapes in a few calls, and caches the quads of shapes that do not change."""

    def __init__(self, gpu: Gpu, face: Typeface) -> None:
        self._gpu = gpu
        self.typeface = face
        self.baked = BakedPictures(gpu)
        scope = Scope(gpu)
        self._boxes, self._sprites = scope.batch(instance=BOX), scope.batch(instance=SPRITE)
        self._plain_quad = scope.batch()
        self._atlas = Atlas(gpu)
        self._forms_of = lru_cache(_CACHED_SHAPES)(self._lay_out)
        self._cached: dict[int, tuple[Sequence[Shape], list[_Layer]]] = {}
        """The key is the identity of a tuple of shapes, which each entry keeps alive."""

    def paint(self, target: Target, shapes: Sequence[Shape]) -> None:
        """A tuple that was painted lately is not looked into again."""
        if not shapes:
            return
        if cached := self._cached.get(id(shapes)):
            layers = cached[1]
        else:
            layers = self._layers_with_atlas_room(shapes)
            if isinstance(shapes, tuple):
                if len(self._cached) == _CACHED_SEQUENCES:
                    self._cached.clear()
                self._cached[id(shapes)] = shapes, layers
        target.use()
        for layer in layers:
            if layer.clip is None:
                self._paint_layer(target, layer)
            else:
                with target.patch(*target.region_of(layer.clip)):
                    self._paint_layer(target, layer)

    def bounds(self, shape: Shape) -> Rect:
        """Return a rectangle outside which the shape paints nothing."""
        if isinstance(shape, Box):
            return shape.rect.inset(-shape.blur - 1)
        if isinstance(shape, Picture | Clipped):
            return shape.rect.inset(-1)
        layers = self._layers_with_atlas_room([shape])
        if not layers or not layers[0].sprites:
            return Rect(-1, -1, 0, 0)
        sprites = list(_unpack_places(layers[0].sprites))
        x, y, zoom = sprites[0][4:]
        left, top = min(sprite[0] for sprite in sprites), min(sprite[1] for sprite in sprites)
        right, bottom = max(s[0] + s[2] for s in sprites), max(s[1] + s[3] for s in sprites)
        # An outline is anchored a little lower than its letters.
        drop = y - sprites[-1][5]
        return Rect(x + left * zoom, y + top * zoom - drop, (right - left) * zoom, (bottom - top) * zoom + drop).inset(
            -1
        )

    def paint_picture(self, target: Target, picture: Picture, opacity: float = 1.0) -> None:
        source = picture.source
        switches: tuple[str, ...]
        if isinstance(source, Model | PanelArt):
            # A panel has its own corners, and is large enough for the cheaper shader to matter.
            switches = ("HAS_ALPHA",) if isinstance(source, Model) else ("HAS_ALPHA", "SQUARE")
            source = self.baked.get(source, _pixels(picture.rect))
            target.use()
        else:
            switches = ()
        assert isinstance(source, Target)
        red, green, blue, alpha = faded(picture.colour, opacity)
        self._plain_quad.draw(
            self._gpu.program("ui/picture", "ui/picture", *switches),
            DrawMode.OVERLAY,
            screen=target.size,
            rect=picture.rect,
            radius=picture.radius,
            tint=(red * alpha, green * alpha, blue * alpha, alpha),
            picture=source.without_depth.texture,
            top_row_first=source.without_depth.top_row_first,
        )

    def prepare(self, shapes: Sequence[Shape], painted: Sequence[Shape]) -> bool:
        """Spend a short while on the letters, icons and pictures that are new. Returns whether all are ready."""
        made, known = len(self._atlas) + self.baked.bakes, set(map(id, painted))
        waiting, loading = [shape for shape in shapes if id(shape) not in known], self._gpu.loading
        deadline = loading.clock() + PREPARING_SECONDS
        with suppress(AtlasFullError):  # Painting makes room.
            while waiting:
                shape = waiting.pop()
                if isinstance(shape, Text):
                    self._text(shape)
                elif isinstance(shape, Icon):
                    self._icon(shape)
                elif isinstance(shape, Clipped):
                    waiting += shape.shapes
                elif isinstance(shape, Picture) and isinstance(shape.source, Model | PanelArt):
                    self.baked.get(shape.source, _pixels(shape.rect))
                if len(self._atlas) + self.baked.bakes > made and loading.clock() >= deadline:
                    return False
        return True

    def make_room(self) -> None:
        """Call this while a scene loads. An atlas that filled up later would have to be made anew within one frame."""
        self.baked.release()
        if self._atlas.filled > CROWDED_ATLAS:
            self._renew_atlas(self._atlas.side)

    def paint_cover(self, target: Target, picture: Picture, opacity: float) -> None:
        """Paint an opaque target's picture that covers this whole target, by the cheapest means."""
        assert isinstance(picture.source, Target)
        red, green, blue, _ = picture.colour
        target.use()
        self._plain_quad.draw(
            self._gpu.program("ui/picture", "ui/picture", "SQUARE"),
            DrawMode.FLAT if opacity == 1 else DrawMode.OVERLAY,
            screen=target.size,
            rect=picture.rect,
            tint=(red * opacity, green * opacity, blue * opacity, opacity),
            picture=picture.source.texture,
        )

    def _paint_layer(self, target: Target, layer: _Layer) -> None:
        program, atlas = self._gpu.program, self._atlas
        if layer.boxes:
            self._boxes.write(layer.boxes)
            self._boxes.draw(program("ui/box", "ui/box"), DrawMode.OVERLAY, screen=target.size)
        for picture in layer.pictures:
            self.paint_picture(target, picture)
        if layer.sprites:
            self._sprites.write(layer.sprites)
            self._sprites.draw(
                program("ui/sprite", "ui/sprite"),
                DrawMode.OVERLAY,
                screen=target.size,
                atlas=atlas.texture,
                texel=1 / atlas.side,
            )

    def _layers_with_atlas_room(self, shapes: Sequence[Shape]) -> list[_Layer]:
        # A full atlas mostly holds sizes that are no longer shown: start afresh, and only then grow.
        for growth in (1, 2):
            try:
                return self._layers(shapes)
            except AtlasFullError:
                self._renew_atlas(min(growth * self._atlas.side, MAX_SIDE))
        return self._layers(shapes)

    def _renew_atlas(self, side: int) -> None:
        self._atlas.release()
        self._atlas = Atlas(self._gpu, side)
        self._forms_of.cache_clear()
        self._cached.clear()

    def _layers(self, shapes: Sequence[Shape], clip: Rect | None = None) -> list[_Layer]:
        """Text lies over the boxes of its layer. So a panel or a shadow, which must cover text, begins a new one."""
        layers, boxes, pictures, sprites = list[_Layer](), list[bytes](), list[Picture](), list[bytes]()

        def end_layer() -> None:
            if boxes or pictures or sprites:
                layers.append(_Layer(b"".join(boxes), tuple(pictures), b"".join(sprites), clip))
                del boxes[:], pictures[:], sprites[:]

        for shape in shapes:
            if isinstance(shape, Text):
                sprites.append(self._text(shape))
            elif isinstance(shape, Icon):
                sprites.append(self._icon(shape))
            elif isinstance(shape, Box):
                if (shape.blur and sprites) or (pictures and any(shape.rect.overlaps(p.rect) for p in pictures)):
                    end_layer()
                boxes.append(_packed(shape))
            elif isinstance(shape, Picture):
                if isinstance(shape.source, PanelArt):
                    end_layer()
                pictures.append(shape)
            else:
                end_layer()
                layers += self._layers(shape.shapes, _common(shape.rect, clip) if clip else shape.rect)
        end_layer()
        return layers

    def _icon(self, icon: Icon) -> bytes:
        (x, y, width, _), source, colour, low = icon
        side = max(1, round(width))
        sprite = self._atlas.sprite((source, side), lambda: Glyph(icons.rasterise(source, side), 0, 0))
        return _form(0, 0, sprite) + _pack_style(round(x), round(y), 1, *colour, *(low or colour))

    def _text(self, text: Text) -> bytes:
        (left, top, width, height), words, size, colour, low, align, bold, wrap, edge, zoom = text
        x, y = round(left + width * align), round(top + height / 2)
        # Position and colour are left out of the layout's key, so that moving and fading text reuses it.
        setting = width, height, words, size, align, bold, wrap
        letters = _pack_style(x, y, zoom, *colour, *(low or colour)).join(self._forms_of(*setting, False))
        if not edge[3]:
            return letters
        return _pack_style(x, y + size // 18, zoom, *edge, *edge).join(self._forms_of(*setting, True)) + letters

    def _lay_out(
        self, width: float, height: float, words: str, size: int, align: float, bold: bool, wrap: bool, outlined: bool
    ) -> list[bytes]:
        """Each letter's form, placed from the text's anchor. An empty one ends them, for joining by a style."""
        text = Text(Rect(0, 0, width, height), words, size, CLEAR, None, align, bold, wrap)
        size, spread, lines = typeset.fit(self.typeface, text)
        spread += max(1.0, size * OUTLINE_SPREAD) if outlined else 0
        phases = SMALL_TEXT_PHASES if size < SMALL_TEXT else 1
        forms = []
        for row, line in enumerate(lines):
            baseline = round(size * ((row - (len(lines) - 1) / 2) * typeset.LINE_HEIGHT + typeset.CAP_HEIGHT / 2))
            start = -line.width * align
            for letter, pen in zip(line.text, line.pens, strict=True):
                x, phase = divmod(round((start + pen) * phases), phases)
                glyph = letter, size, spread, phase / phases
                sprite = self._atlas.sprite(glyph, partial(self.typeface.glyph, *glyph))
                if sprite.w:
                    forms.append(_form(x, baseline, sprite))
        return [*forms, b""]


@lru_cache(_CACHED_SHAPES)
def _packed(box: Box) -> bytes:
    radius = min(box.radius, box.rect.w / 2, box.rect.h / 2)
    return _pack_box(*box.rect, radius, box.border, box.blur, *box.colour, *(box.low or box.colour), *box.edge)


def _pixels(rect: Rect) -> Size:
    return max(1, round(rect.w)), max(1, round(rect.h))


def _form(x: float, y: float, sprite: Sprite) -> bytes:
    return _pack_form(x + sprite.left, y + sprite.top, sprite.w, sprite.h, sprite.x, sprite.y, sprite.w, sprite.h)


def _common(one: Rect, other: Rect) -> Rect:
    one, other = one.snapped(), other.snapped()
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Rect(x, y, max(0, min(one.right, other.right) - x), max(0, min(one.bottom, other.bottom) - y))
