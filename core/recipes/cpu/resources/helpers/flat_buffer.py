"""Writes just enough of the FlatBuffers format for a TensorFlow Lite model, with no package to install."""

from __future__ import annotations

import struct
from dataclasses import dataclass
from typing import Union


@dataclass
class Number:
    code: str  # as the struct module names its type; four bytes at most
    value: float


@dataclass
class Numbers:
    code: str
    values: list[float] | list[int] | bytes


# A table is its fields by their place in the schema, and a list is one of tables.
Table = dict[int, "Field"]
Field = Union[Number, Numbers, Table, list[Table]]


class Writer:
    """An offset may only point forwards, so each thing is written before those that it holds."""

    def __init__(self, identifier: bytes) -> None:
        self.data = bytearray(bytes(4) + identifier)

    def align(self, size: int, ahead: int = 0) -> None:
        self.data += bytes(-(len(self.data) + ahead) % size)

    def point(self, place: int, field: Numbers | Table | list[Table]) -> None:
        if isinstance(field, Numbers):
            target = self.numbers(field)
        elif isinstance(field, list):
            target = self.tables(field)
        else:
            target = self.table(field)
        struct.pack_into("<I", self.data, place, target - place)

    def numbers(self, vector: Numbers) -> int:
        # Kernels read the weights where they lie.
        self.align(16, ahead=4)
        start = len(self.data)
        self.data += struct.pack(f"<I{len(vector.values)}{vector.code}", len(vector.values), *vector.values)
        return start

    def tables(self, tables: list[Table]) -> int:
        self.align(4)
        start = len(self.data)
        self.data += struct.pack("<I", len(tables)) + bytes(4 * len(tables))
        for index, table in enumerate(tables):
            self.point(start + 4 + 4 * index, table)
        return start

    def table(self, table: Table) -> int:
        """Every field gets four bytes."""
        offsets = {slot: 4 + 4 * index for index, slot in enumerate(table)}
        slots = [offsets.get(slot, 0) for slot in range(max(table, default=-1) + 1)]
        self.align(2)
        directory = len(self.data)
        self.data += struct.pack(f"<{2 + len(slots)}H", 4 + 2 * len(slots), 4 + 4 * len(table), *slots)
        self.align(4)
        start = len(self.data)
        self.data += struct.pack("<i", start - directory) + bytes(4 * len(table))
        for slot, field in table.items():
            if isinstance(field, Number):
                struct.pack_into(f"<{field.code}", self.data, start + offsets[slot], field.value)
            else:
                self.point(start + offsets[slot], field)
        return start


def flat_buffer(root: Table, identifier: bytes) -> bytes:
    writer = Writer(identifier)
    writer.point(0, root)
    return bytes(writer.data)
