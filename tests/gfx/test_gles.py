"""OpenGL ES 3.0. A process has one context, so these run the checks in a process of their own."""

import json
import subprocess
import sys

import pytest

from tests.support.files import ROOT


def python(*arguments):
    result = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-5000:] + result.stderr[-5000:]
    return result.stdout


def test_every_shader_compiles_as_glsl_es():
    python("-m", "pytest", "--gles", "-p", "no:cacheprovider", "tests/gfx/test_shaders.py")


@pytest.mark.outside
def test_the_reference_pictures_pass():
    python("-m", "pytest", "--gles", "-p", "no:cacheprovider", "tests/gfx/test_pictures.py", "-k", "looks")


@pytest.mark.outside
def test_no_scene_raises_a_gl_error():
    found = json.loads(python("-m", "tests.support.tour", "--gles"))
    assert (found["version"][:13], found["errors"]) == ("OpenGL ES 3.0", [])
