"""Do a researcher's everyday work with seeded models, and store every result for prove_everyday.py."""

from __future__ import annotations

import argparse
import pickle
import tempfile
import traceback
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from claims import one_line
from everyday_models import CLASSES, KINDS, Kind
from tensorflow.python.eager import context

# A cache of stale weights shows only when memory happens to be used again, so everything is done often.
TURNS = 12
BATCH = 16
LENGTH = 12
OTHER_SHAPES = [(1, 12), (5, 9), (33, 16), (BATCH, LENGTH)]


class Work:
    """Each task returns arrays, which depend on nothing but the seed."""

    def __init__(self, kind: Kind, folder: Path) -> None:
        self.kind = kind
        self.folder = folder
        self.random = np.random.default_rng(7)
        self.batch = kind.make_batch(self.random, BATCH, LENGTH)
        self.model = kind.build()

    def new_weights(self) -> list[Any]:
        weights = []
        for variable in self.model.weights:
            shape = tuple(variable.shape)
            spread = float(np.prod(shape[:-1])) ** -0.5 if len(shape) > 1 else 0.3
            values = self.random.normal(scale=spread, size=shape).astype(np.float32)
            weights.append(np.abs(values) + 0.5 if "variance" in variable.name else values)
        return weights

    def predict(self, model: Any) -> Any:
        return model.predict_on_batch(self.batch)

    def operations(self) -> set[str]:
        with context.collect_graphs(optimized=True) as graphs:
            self.predict(self.model)
        return {node.op for graph in graphs for node in graph.node}

    def weights(self) -> list[Any]:
        results = []
        for _ in range(TURNS):
            self.model.set_weights(self.new_weights())
            results.append(self.predict(self.model))
            # Unlike set_weights, this keeps each weight at its address, as an optimiser does.
            for variable, change in zip(self.model.weights, self.new_weights()):
                variable.value.assign_add(change / 2)
            results.append(self.predict(self.model))
        return results

    def shapes(self) -> list[Any]:
        results = []
        for batch, length in OTHER_SHAPES * 2:
            self.model.set_weights(self.new_weights())
            results.append(self.model.predict_on_batch(self.kind.make_batch(self.random, batch, length)))
        return results

    def training(self) -> list[Any]:
        self.model.set_weights(self.new_weights())
        self.model.compile(keras.optimizers.SGD(0.1), "mse", jit_compile=False)
        targets = self.random.random((BATCH, CLASSES), np.float32)
        data = (self.batch, targets)
        history = self.model.fit(
            *data, BATCH, epochs=6, validation_data=data, shuffle=False, verbose=0
        ).history
        return [np.array(history["loss"]), np.array(history["val_loss"]), self.predict(self.model)]

    def checkpoints(self) -> list[Any]:
        paths = [self.folder / f"{number}.weights.h5" for number in range(3)]
        for path in paths:
            self.model.set_weights(self.new_weights())
            self.model.save_weights(path)
        results = []
        for path in paths * 2:
            self.model.load_weights(path)
            results.append(self.predict(self.model))
        return results

    def saving(self) -> list[Any]:
        paths = [self.folder / f"{number}.keras" for number in range(2)]
        for path in paths:
            self.model.set_weights(self.new_weights())
            self.model.save(path)
        models = [keras.saving.load_model(path, compile=False) for path in paths]
        return [self.predict(model) for model in models * 3]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("to", type=Path, help="the file to write")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, required=True)
    parser.add_argument("--tasks", nargs="+", required=True)
    args = parser.parse_args()

    # The plug-in works on the processor, and TensorFlow warns of each new model's first trace.
    tf.config.set_visible_devices([], "GPU")
    tf.get_logger().setLevel("ERROR")
    operations = {}
    results: dict[tuple[str, str], list[Any] | str] = {}
    for name in args.kinds:
        with tempfile.TemporaryDirectory() as folder:
            work = Work(KINDS[name], Path(folder))
            operations[name] = work.operations()
            for task in args.tasks:
                try:
                    results[name, task] = getattr(work, task)()
                except Exception as error:  # TensorFlow, Keras and h5py each have their own types.
                    traceback.print_exc()
                    results[name, task] = one_line(error)
    args.to.write_bytes(pickle.dumps((operations, results)))


if __name__ == "__main__":
    main()
