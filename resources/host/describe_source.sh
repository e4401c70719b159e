#!/usr/bin/env bash
# Usage, in a copy of TensorFlow's source: describe_source.sh REF
#
# Prints what core/source/tensorflow_source.cpp reads of a local checkout, so that the checks can be repeated.
permitted() {
  local file=third_party/gpus/cuda/hermetic/cuda_redist_versions.bzl line inside=
  [[ -r $file ]] || return
  while IFS= read -r line; do
    [[ $line == "$1 = {"* ]] && inside=yes
    [[ $inside && $line =~ \"([0-9][0-9.]*)\"\ *: ]] && printf '%s ' "${BASH_REMATCH[1]}"
    [[ $line == *'}'* ]] && inside=
  done <"$file"
}

version=
while IFS= read -r line; do
  [[ -z $version && $line =~ ^(TF_)?VERSION\ =\ \"([0-9.]+) ]] && version=${BASH_REMATCH[2]}
done < <(cat tensorflow/tf_version.bzl tensorflow/tensorflow.bzl 2>/dev/null)

echo "Ref: $1"
echo "Commit: $([[ -e .git ]] && git rev-parse HEAD)"
echo "TensorFlow: $version"
echo "Bazel: $(head -n 1 .bazelversion 2>/dev/null)"
echo "CUDA: $(permitted CUDA_REDIST_JSON_DICT)"
echo "cuDNN: $(permitted CUDNN_REDIST_JSON_DICT)"
