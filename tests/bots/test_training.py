import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from qwirkle.bots.network import Network, trained

SCRIPT = Path(__file__).parents[2] / "scripts" / "train_bots.py"


@pytest.mark.parametrize(("variant", "material"), [("classic", "tiles"), ("cubes", "cubes")])
def test_the_training_script_writes_weights_of_the_shipped_shape(variant, material, tmp_path):
    options = ["--rounds", "6", "--games", "2", "--out", tmp_path]
    subprocess.run([sys.executable, SCRIPT, variant, *options], check=True, capture_output=True)
    with np.load(tmp_path / f"{material}.npz") as arrays:
        fresh = Network(**arrays)
    assert [layer.shape for layer in fresh] == [layer.shape for layer in trained(material)]
    assert all(np.isfinite(layer).all() and layer.any() for layer in fresh)
