#!/bin/sh
# Runs Jest in a network namespace that has only loopback. Argo CD, Crossplane and its function bind their metrics on
# every interface and have no flag against it, and in here no controller can reach a real cloud by mistake.
# It has mounts of its own too, so that a test can give the Services names in /etc/hosts.
set -eu

exec unshare --net --mount --map-root-user sh -c 'ip link set lo up && exec "$@"' sh node_modules/.bin/jest --runInBand "$@"
