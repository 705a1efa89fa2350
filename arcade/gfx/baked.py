"""The pictures that the UI bakes: panels in a theme's material, and models."""

from collections import OrderedDict

from arcade.core.geometry import Size
from arcade.gfx.copying import stretch
from arcade.gfx.gpu import DrawMode, Gpu
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui.shapes import Model, PanelArt

SUPERSAMPLING = 2
SPARE_PIXELS = 3_000_000
"""Pictures that are no longer shown are kept up to this size in all."""


class BakedPictures:
    """Bakes a picture when it is first shown at a size, and releases those that were shown longest ago."""

    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self.bakes = 0
        self._pictures = OrderedDict[tuple[Model | PanelArt, Size], Target]()

    def get(self, source: Model | PanelArt, size: Size) -> Target:
        key = source, size
        if key not in self._pictures:
            self._trim()
            self._pictures[key] = self._bake(source, size)
            self.bakes += 1
        self._pictures.move_to_end(key)
        return self._pictures[key]

    def release(self) -> None:
        while self._pictures:
            self._pictures.popitem()[1].release()

    def _trim(self) -> None:
        """The limit grows with the largest picture, so that a 4K screen's panels do not push each other out."""
        areas = [width * height for _, (width, height) in self._pictures]
        excess = sum(areas) - SPARE_PIXELS - 4 * max(areas, default=0)
        for area in areas:
            if excess <= 0:
                return
            self._pictures.popitem(last=False)[1].release()
            excess -= area

    def _bake(self, source: Model | PanelArt, size: Size) -> Target:
        gpu, scope = self._gpu, Scope(self._gpu)
        try:
            if isinstance(source, Model):
                large = scope.target((size[0] * SUPERSAMPLING, size[1] * SUPERSAMPLING), depth=True)
                large.clear()
                source.draw(scope, large, *source.arguments)
                picture = Target.create(gpu.gl, gpu.raw, size, depth=False)
                stretch(gpu, large, picture)
            else:
                picture = Target.create(gpu.gl, gpu.raw, size, depth=False)
                _draw_panel(scope, picture, source)
            return picture
        finally:
            scope.release()


def _draw_panel(scope: Scope, target: Target, art: PanelArt) -> None:
    theme = art.theme
    target.use()
    quad = scope.batch()
    for _ in scope.gpu.loading.in_strips(target):
        quad.draw(
            scope.gpu.program("effects/screen", theme.material.shader),
            DrawMode.FLAT,
            size=tuple((side - 2 * art.margin) / art.unit for side in target.size),
            margin=art.margin / art.unit,
            header=art.header / art.unit,
            unit=art.unit,
            radius=theme.material.panel_radius,
            top_colour=theme.panel[:3],
            low_colour=theme.panel_low[:3],
            edge_colour=theme.edge[:3],
            accent=theme.accent[:3],
        )
