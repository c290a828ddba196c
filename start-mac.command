#!/bin/sh
# Starts Krallen on macOS: double-click this file.
exec bash "$(dirname "$0")/installer/start.sh" "$@"
