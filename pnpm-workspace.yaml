packages:
  - libs/*
  - services/*
  - test

# Every binary ships inside its package, so no install script needs to run.
allowBuilds:
  '@bufbuild/buf': false
  '@parcel/watcher': false
  '@swc/core': false
  cpu-features: false
  esbuild: false
  protobufjs: false
  ssh2: false
  unrs-resolver: false
