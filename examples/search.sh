#!/bin/sh
# Usage: search.sh ADDRESS QUERY, with any search token in SEARCH_TOKEN.
# Cooper serves reflection, so grpcurl needs no proto files.
set -eu

query=$(printf '%s' "$2" | sed 's/["\\]/\\&/g')
grpcurl -plaintext -max-time 5 -H "authorization: Bearer ${SEARCH_TOKEN:-}" \
  -d "{\"query\": \"$query\", \"limit\": 5}" \
  "$1" cooper.v1.SearchService/Search
