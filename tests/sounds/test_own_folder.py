"""A game that keeps its sounds in its own folder, as `docs/sound.md` describes."""

import re
import subprocess
import sys
from textwrap import dedent

from tests.support.files import ROOT, copy_of_checkout


def test_the_manuals_recipe_makes_a_file_in_the_games_folder_where_the_mixer_finds_it(tmp_path):
    checkout = copy_of_checkout(tmp_path)
    game = checkout / "arcade" / "games" / "marbles"
    game.mkdir()
    (recipe,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "sound.md").read_text(encoding="utf-8"), re.DOTALL)
    (game / "sound_recipes.py").write_text(dedent(recipe).replace("pebbles", "marbles"))
    before = set(checkout.rglob("*.ogg"))

    subprocess.run([sys.executable, "-m", "sounds.generator", "marbles"], cwd=checkout, check=True)
    assert set(checkout.rglob("*.ogg")) - before == {game / "sounds" / "take.ogg"}

    play = (
        "from arcade.audio.mixer import Mixer; mixer = Mixer(muted=False); "
        "mixer.update(None, 0); mixer.play('marbles/take')"
    )
    played = subprocess.run([sys.executable, "-c", play], cwd=checkout, capture_output=True, text=True, check=True)
    assert "Cannot play" not in played.stderr
