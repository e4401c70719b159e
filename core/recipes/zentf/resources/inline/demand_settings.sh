# shellcheck shell=bash
# Arguments: NAME=VALUE...
# Fails unless each variable has that value.
for setting; do
  name=${setting%%=*};
  [[ $name=${!name} == "$setting" ]] || {
    echo "FAIL settings: $name=${!name}";
    exit 3;
  };
done;
echo "PASS settings: $*"
