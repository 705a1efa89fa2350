"""The kinds of space object. Each faces -y, and is scaled to one size afterwards."""

from arcade.games.planet.view.models.finds import common, late, local
from arcade.games.planet.view.models.solids import WHITE, Models, Recipe

MODELS = Models()
MODELS.recipes |= {
    name: Recipe(build, WHITE) for module in (common, late, local) for name, build in module.RECIPES.items()
}
