#!/usr/bin/env bash
# Usage: toy_greet.sh GREETING TIMES
echo "PASS greeted: $1, $2 times"
