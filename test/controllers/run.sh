#!/bin/sh
# Runs the suite in a network namespace that has only loopback. Crossplane and its function bind their metrics on
# every interface and have no flag against it, and in here no controller can reach a real cloud by mistake.
set -eu

: "${CONTROLLERS_DIR:?must name the folder that holds the upstream programs, see docs/testing.md}"

exec unshare --net --map-root-user sh -c 'ip link set lo up && exec "$@"' sh \
  node_modules/.bin/jest --config test/controllers/jest.config.json --runInBand "$@"
