"""Write a small convolutional network as model.tflite, with input.bin and the right results in expected.bin.

Those are worked out here in plain Python, so that no part of TensorFlow judges itself.
"""

from __future__ import annotations

import argparse
import math
import random
import struct
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from flat_buffer import Number, Numbers, Table, flat_buffer

SIDE, CHANNELS, FILTERS, CLASSES = 12, 3, 8, 10
CONVOLVED = SIDE - 2
POOLED = CONVOLVED // 2

# From TensorFlow Lite's schema: each operator's number, and that of its table of options.
CONV_2D, MAX_POOL_2D, FULLY_CONNECTED, TANH = (3, 1), (17, 5), (9, 8), (28, 0)
VALID, RELU = Number("b", 1), Number("b", 1)


@dataclass
class Network:
    filters: list[float]
    filter_bias: list[float]
    weights: list[float]
    bias: list[float]


def packed(values: list[float]) -> bytes:
    return struct.pack(f"<{len(values)}f", *values)


def noise(count: int, size: float) -> list[float]:
    """Multiples of 1/256, which a float holds exactly."""
    generator = random.Random(count)
    return [round(generator.uniform(-size, size) * 256) / 256 for _ in range(count)]


def results_of(network: Network, image: list[float]) -> list[float]:
    def convolved(y: int, x: int, out: int) -> float:
        places = product(range(3), range(3), range(CHANNELS))
        window = [
            image[((y + down) * SIDE + x + right) * CHANNELS + channel] for down, right, channel in places
        ]
        kernel = network.filters[out * len(window) :]
        return max(0.0, network.filter_bias[out] + sum(a * b for a, b in zip(window, kernel)))

    pooled = [
        max(convolved(2 * y + down, 2 * x + right, out) for down in range(2) for right in range(2))
        for y, x, out in product(range(POOLED), range(POOLED), range(FILTERS))
    ]
    return [
        math.tanh(bias + sum(a * b for a, b in zip(pooled, network.weights[out * len(pooled) :])))
        for out, bias in enumerate(network.bias)
    ]


def model_of(network: Network) -> bytes:
    tensors: list[Table] = []
    buffers: list[Table] = [{}]
    codes: list[Table] = []
    operators: list[Table] = []

    def tensor(shape: list[int], values: list[float] | None = None) -> int:
        if values:
            buffers.append({0: Numbers("B", packed(values))})
        tensors.append({0: Numbers("i", shape), 2: Number("I", len(buffers) - 1 if values else 0)})
        return len(tensors) - 1

    def operator(kind: tuple[int, int], inputs: list[int], output: int, options: Table) -> None:
        fields: Table = {0: Number("I", len(codes)), 1: Numbers("i", inputs), 2: Numbers("i", [output])}
        if kind[1]:
            fields.update({3: Number("B", kind[1]), 4: options})
        operators.append(fields)
        codes.append({0: Number("b", kind[0]), 3: Number("i", kind[0])})

    image = tensor([1, SIDE, SIDE, CHANNELS])
    # prove.c looks at this one, by its number, to see who has run the model.
    convolved = tensor([1, CONVOLVED, CONVOLVED, FILTERS])
    pooled, scores, results = tensor([1, POOLED, POOLED, FILTERS]), tensor([1, CLASSES]), tensor([1, CLASSES])
    filters = [tensor([FILTERS, 3, 3, CHANNELS], network.filters), tensor([FILTERS], network.filter_bias)]
    weights = [tensor([CLASSES, POOLED * POOLED * FILTERS], network.weights), tensor([CLASSES], network.bias)]
    one, two = Number("i", 1), Number("i", 2)
    operator(CONV_2D, [image, *filters], convolved, {0: VALID, 1: one, 2: one, 3: RELU})
    operator(MAX_POOL_2D, [convolved], pooled, {0: VALID, 1: two, 2: two, 3: two, 4: two})
    operator(FULLY_CONNECTED, [pooled, *weights], scores, {})
    operator(TANH, [scores], results, {})
    graph: Table = {0: tensors, 1: Numbers("i", [image]), 2: Numbers("i", [results]), 3: operators}
    return flat_buffer({0: Number("I", 3), 1: codes, 2: [graph], 4: buffers}, b"TFL3")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--stand-in", action="store_true", help="expect what the stand-in computes")
    args = parser.parse_args()

    network = Network(
        filters=noise(FILTERS * 9 * CHANNELS, 0.5),
        filter_bias=noise(FILTERS, 0.5),
        weights=noise(CLASSES * POOLED * POOLED * FILTERS, 0.06),
        bias=noise(CLASSES, 0.5),
    )
    image = noise(SIDE * SIDE * CHANNELS, 1)
    expected = [value * value for value in image] if args.stand_in else results_of(network, image)
    args.folder.mkdir(parents=True, exist_ok=True)
    (args.folder / "model.tflite").write_bytes(model_of(network))
    (args.folder / "input.bin").write_bytes(packed(image))
    (args.folder / "expected.bin").write_bytes(packed(expected))
    print(f"Wrote the model and its {len(expected)} expected results to {args.folder}")


if __name__ == "__main__":
    main()
