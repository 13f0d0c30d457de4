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

# Later releases of this dependency of Fastify bring in a package that needs Node 22.
overrides:
  light-my-request: 6.6.0
