"""Small Keras models, one for each kind of operation that a CPU plug-in takes over."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from keras import layers

CLASSES = 10
VOCABULARY = 50


@dataclass
class Kind:
    build: Callable[[], Any]
    # Makes a batch from a random generator, a batch size and a length for the axes that are not fixed.
    make_batch: Callable[[Any, int, int], Any]


def dense() -> Any:
    features = keras.Input((48,))
    hidden = layers.Dense(64, activation="relu")(features)
    for activation in ("gelu", "tanh", "sigmoid"):
        hidden = layers.Dense(64, activation=activation)(hidden)
    hidden = layers.ReLU()(layers.Dense(64)(hidden) + hidden)
    hidden = keras.ops.tanh(layers.Dense(64)(hidden) + hidden)
    hidden = layers.Dense(32, use_bias=False)(hidden)
    return keras.Model(features, layers.Dense(CLASSES, activation="softmax")(hidden))


def convolution() -> Any:
    images = keras.Input((None, None, 3))
    hidden = layers.Conv2D(16, 3, activation="relu")(images)
    hidden = layers.MaxPooling2D()(hidden)
    hidden = layers.ReLU()(layers.Conv2D(16, 1)(hidden) + hidden)
    hidden = layers.DepthwiseConv2D(3, padding="same", activation="relu")(hidden)
    hidden = layers.DepthwiseConv2D(3, padding="same", use_bias=False)(hidden)
    hidden = layers.Conv2D(8, 3, padding="same", use_bias=False)(hidden)
    hidden = layers.Conv2D(8, 1, activation="tanh")(layers.BatchNormalization()(hidden))
    hidden = layers.AveragePooling2D(2)(hidden)
    return keras.Model(images, layers.Dense(CLASSES)(layers.GlobalAveragePooling2D()(hidden)))


def attention() -> Any:
    sequence = keras.Input((None, 16))
    hidden = layers.MultiHeadAttention(num_heads=2, key_dim=8)(sequence, sequence)
    queries = layers.Dense(16, activation="gelu")(hidden + sequence)
    scores = keras.ops.matmul(queries, keras.ops.transpose(sequence, (0, 2, 1))) * 0.25
    hidden = keras.ops.matmul(keras.ops.softmax(scores), queries)
    return keras.Model(sequence, layers.Dense(CLASSES)(layers.GlobalAveragePooling1D()(hidden)))


def frozen_lookups(ids: Any) -> Any:
    """Looks ids up as recommenders do, in the two forms that zentf fuses: one by one, and as a bag."""
    table = tf.constant(floats(np.random.default_rng(7), VOCABULARY, 8))
    rows = [tf.gather(table, ids[:, column]) for column in range(3)]
    single = tf.concat([tf.where(tf.math.is_inf(row), tf.zeros_like(row), row) for row in rows], axis=1)
    bag = tf.nn.safe_embedding_lookup_sparse(table, tf.sparse.from_dense(tf.cast(ids, tf.int64)))
    return tf.concat([tf.tanh(single), bag], axis=1)


@keras.saving.register_keras_serializable("tfbuild")
class Lookups(layers.Layer):  # type: ignore[misc]
    def build(self, _shape: Any) -> None:
        self.table = self.add_weight(shape=(VOCABULARY, 8))

    def call(self, ids: Any) -> Any:
        trained = tf.gather(self.table, ids[:, 0])
        return tf.concat([trained, frozen_lookups(ids)], axis=1)

    def compute_output_shape(self, shape: Any) -> Any:
        return (shape[0], 40)


def embedding() -> Any:
    ids = keras.Input((None,), dtype="int32")
    return keras.Model(ids, layers.Dense(CLASSES)(Lookups()(ids)))


def floats(random: Any, *shape: int) -> Any:
    return random.normal(size=shape).astype(np.float32)


KINDS = {
    "dense": Kind(dense, lambda random, batch, _length: floats(random, batch, 48)),
    "convolution": Kind(convolution, lambda random, batch, length: floats(random, batch, length, length, 3)),
    "attention": Kind(attention, lambda random, batch, length: floats(random, batch, length, 16)),
    "embedding": Kind(
        embedding, lambda random, batch, length: random.integers(VOCABULARY, size=(batch, length), dtype="i")
    ),
}
