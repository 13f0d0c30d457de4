#!/usr/bin/env bash
# Fills a folder with every package that the Dockerfile installs, for an engine with no network.
# The suite builds on it where OFFLINE_PACKAGES names that folder.
set -euo pipefail
folder=$(realpath -m "${1:?usage: fetch-packages.sh FOLDER}")
cd "$(dirname "$0")/../.."
pnpm=$(grep -o 'pnpm@[0-9.]*' package.json)
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cp pnpm-lock.yaml pnpm-workspace.yaml "$project"

# The folder becomes root's home. Caches are kept by registry, so it names the same one.
mkdir -p "$folder/home"
echo "registry=$(npm config get registry)" >"$folder/home/.npmrc"
(cd "$project" && npx --yes --cache "$folder/home/.npm" "$pnpm" fetch --ignore-scripts --reporter=silent \
  --store-dir "$folder/home/pnpm/store" --config.cache-dir="$folder/home/pnpm/cache")

cat >"$folder/Dockerfile" <<'DOCKERFILE'
ARG NODE_IMAGE=node:24-slim
FROM ${NODE_IMAGE}
COPY home /root
ENV npm_config_offline=true pnpm_config_offline=true \
  pnpm_config_store_dir=/root/pnpm/store pnpm_config_cache_dir=/root/pnpm/cache
DOCKERFILE
