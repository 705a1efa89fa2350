"""Finds the triangles of the ground and of standing props that can show, or can cast a shadow that shows."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pyglm import glm

from arcade.games.planet.view.models.solids import Finish
from arcade.gfx.batches import Records
from arcade.gfx.meshes import cross, unit

EYE_DISTANCE = 6.0
SUN = glm.normalize(glm.vec3(-0.64, 0.42, 0.65))
LEAN = 0.7
"""`planet/prop.vert` has the same value."""
SLACK = 0.05
"""A choice holds until the planet has turned by this many radians."""
FURTHEST_CASTER = -0.02
"""Shadows fall away from the eye, so what is further back than this shades hardly any ground that shows."""

Mask = NDArray[np.bool_]


class Viewpoint(NamedTuple):
    """These directions are in the planet's own frame."""

    up: glm.vec3
    eye: glm.vec3
    sun: glm.vec3

    @staticmethod
    def of(spin: glm.mat3) -> "Viewpoint":
        return Viewpoint(*(glm.vec3(way * spin) for way in (glm.vec3(0, 1, 0), glm.vec3(0, 0, 1), SUN)))

    def is_near(self, other: "Viewpoint") -> bool:
        return min(map(glm.dot, self, other)) > math.cos(SLACK)


def may_face_the_eye(normals: NDArray[np.float32], places: NDArray[np.float32], view: Viewpoint) -> Mask:
    offsets = np.einsum("tx,tx->t", normals, places) / EYE_DISTANCE
    return np.asarray(normals @ np.array(view.eye, "f4") - offsets > -SLACK)


class StandingTriangles:
    """Every triangle of some props, placed as `planet/prop.vert` places it. The last axis of each array counts them."""

    def __init__(self, props: Records, meshes: list[tuple[Records, int]]) -> None:
        """Each mesh comes with the number of props, in their order, that have it."""
        ups = unit(props["place"])
        aheads = unit(cross(props["axis"], ups))
        stances = np.stack([aheads, cross(ups, aheads), ups], axis=2).astype("f4").transpose(1, 0, 2)
        scaled, places, end = stances * props["size"][:, None], props["place"].T[..., None], 0
        corners, normals, heights, turns, counts = [], [], [], [], []
        for mesh, count in meshes:
            these, end = slice(end, end + count), end + count
            shape = mesh["position"].reshape(-1, 3, 3).transpose(1, 2, 0)
            corners.append((scaled[:, these] @ shape[:, None] + places[:, these]).reshape(3, 3, -1))
            normals.append((stances[:, these] @ mesh["normal"][::3].T).reshape(3, -1))
            heights.append(np.tile(shape[:, 2], count))
            turns.append(np.tile(mesh["paint"][::3, 3] == Finish.ROTOR, count))
            counts += [len(mesh) // 3] * count
        self._corners, self._normals, height, self._turns = (
            np.concatenate(parts, axis=-1) for parts in (corners, normals, heights, turns)
        )
        self._ups = stances[:, :, 2].repeat(counts, axis=1)
        self._offsets = (self._normals * self._corners[0]).sum(axis=0) / EYE_DISTANCE
        # What is centred on the planet does not lean, and nor does the buried part of a face.
        self._leans = np.float32(LEAN) * ((props["place"] ** 2).sum(axis=1) > 0.5).repeat(counts)
        low, high = height.min(axis=0), height.max(axis=0).clip(1e-6)
        self._unburied = high / (high - low.clip(None, 0))
        # A corner shows over the sea while its depth, along the line to the eye, is beyond its horizon.
        squares = np.einsum("cxt,cxt->ct", self._corners, self._corners)
        self._horizons = 1 / EYE_DISTANCE - np.sqrt((squares - 1).clip(0)) - SLACK

    def seen_and_casting(self, view: Viewpoint) -> tuple[Mask, Mask]:
        ways = np.array(view, "f4")
        depths = ways[1:] @ self._corners
        to_eye, to_sun = depths[:, 0], depths[:, 1]
        normal_up, normal_eye, normal_sun = ways @ self._normals
        prop_up, prop_eye, prop_sun = ways @ self._ups
        # A lean is a shear up the screen, which tips each face.
        lean = self._leans * prop_eye.clip(0)
        normal_eye -= self._offsets
        tipped_to_eye = normal_eye * prop_up - normal_up * (prop_eye - 1 / EYE_DISTANCE)
        faces_eye = normal_eye + lean * self._unburied * tipped_to_eye > -1.5 * SLACK
        faces_sun = normal_sun + lean * (normal_sun * prop_up - normal_up * prop_sun) > -1.5 * SLACK
        seen = faces_eye & (to_eye > self._horizons).any(axis=0)
        casting = faces_sun & ((to_sun + 0.3 * lean).max(axis=0) > -SLACK) & (to_eye.max(axis=0) > FURTHEST_CASTER)
        return seen | self._turns, casting | self._turns
