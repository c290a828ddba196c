#!/bin/sh
# Starts Krallen on Linux: double-click this file, or choose "Run as a Program".
exec bash "$(dirname "$0")/installer/start.sh" "$@"
