"""Dependencies for TensorFlow 2.19."""

load("//third_party:tensorflow.bzl", "installed_tensorflow")

def practice_workspace():
    installed_tensorflow(name = "local_config_tf")
