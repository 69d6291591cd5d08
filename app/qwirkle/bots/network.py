"""A small neural network: by how many points will this seat outscore its rivals from here on?"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from qwirkle.bots.features import Features
from qwirkle.bots.odds import Floats
from qwirkle.rules.variant import Material

POINTS_PER_UNIT = 10
ROW_SHARE = 1 / 8


class Layers(NamedTuple):
    rows: Floats
    pooled: Floats
    hidden: Floats
    points: Floats


class Network(NamedTuple):
    row_weights: Floats
    row_bias: Floats
    hidden_weights: Floats
    hidden_bias: Floats
    out_weights: Floats
    out_bias: Floats

    def layers(self, features: Features) -> Layers:
        """Every row goes through the same layer; what follows sees only their maximum and their sum."""
        rows = features.rows @ self.row_weights
        rows += self.row_bias
        np.maximum(rows, 0, out=rows)
        shares = np.full(rows.shape[1], ROW_SHARE, np.float32)
        pooled = np.concatenate([rows.max(axis=1), shares @ rows, features.summary], axis=1)
        hidden = np.maximum(pooled @ self.hidden_weights + self.hidden_bias, 0)
        return Layers(rows, pooled, hidden, (hidden @ self.out_weights + self.out_bias) * POINTS_PER_UNIT)


@cache
def trained(material: Material) -> Network:
    """As `scripts/train_bots.py` left it."""
    with (files(__package__) / "weights" / f"{material}.npz").open("rb") as file, np.load(file) as arrays:
        return Network(**arrays)
