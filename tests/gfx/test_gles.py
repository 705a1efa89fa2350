"""OpenGL ES 3.0. A process has one context, so these run the checks in a process of their own."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.files import ROOT


def python(*arguments):
    environment = os.environ | {"RENEW_PICTURES": ""}  # The references are taken under desktop GL.
    result = subprocess.run([sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-5000:] + result.stderr[-5000:]
    return result.stdout


def run_tests(*selection):
    python("-m", "pytest", "--gles", "-p", "no:cacheprovider", *selection)


def test_every_shader_compiles_as_glsl_es():
    run_tests("tests/gfx/test_shaders.py")


@pytest.mark.outside
def test_the_reference_pictures_pass():
    run_tests("tests/gfx/test_pictures.py", "tests/app/test_quality.py", "-k", "looks or same_scene")


@pytest.mark.outside
def test_no_scene_raises_a_gl_error():
    found = json.loads(python("-m", "tests.support.tour", "--gles"))
    assert (found["version"][:13], found["errors"]) == ("OpenGL ES 3.0", [])
