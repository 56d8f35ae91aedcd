#!/usr/bin/env bash
exec node "$(dirname "$0")/../scaffold.mjs" round-open download sound
