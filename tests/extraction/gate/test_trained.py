import numpy as np
import pytest

from kyas.errors import InputError
from kyas.extraction.gate.signals import Features
from kyas.extraction.gate.trained import GateModel

WEIGHTS = np.array([[40, 0], [0, 5], [-2, -2]], dtype=np.float32)


def test_a_saved_model_says_yes_only_if_every_column_does(tmp_path):
    path = tmp_path / "gate.npz"
    path.write_bytes(GateModel(["dance"], ["home"], WEIGHTS).dump())
    model = GateModel.load(path)
    assert model.probability(Features({"dance", "unknown"}, {"home": 1})) > 0.9
    assert model.probability(Features({"dance"}, {"home": 0})) < 0.2
    assert model.probability(Features(set(), {"home": 1})) < 0.2


@pytest.mark.parametrize("size", [0, 3, 200])
def test_a_damaged_file_is_refused(tmp_path, size):
    path = tmp_path / "gate.npz"
    path.write_bytes(GateModel(["dance"], ["home"], WEIGHTS).dump()[:size])
    with pytest.raises(InputError, match=r"gate\.npz: not a gate model"):
        GateModel.load(path)
