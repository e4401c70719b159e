"""Becomes the stand-in's __init__.py, with a version after it."""

import ctypes
from pathlib import Path

sum_of_squares = ctypes.CDLL(str(Path(__file__).with_name("squares.so"))).sum_of_squares
sum_of_squares.restype = ctypes.c_double
