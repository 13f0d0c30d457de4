packages:
  - libs/*
  - services/*
  - test

# Every binary ships inside its package, so no install script needs to run.
allowBuilds:
  '@bufbuild/buf': false
  '@parcel/watcher': false
  '@swc/core': false
  esbuild: false
  protobufjs: false
  unrs-resolver: false
