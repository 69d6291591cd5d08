#!/usr/bin/env bash
# macOS opens a file with this ending in Terminal when it is double-clicked.
exec bash "$(dirname "$0")/play.sh" "$@"
