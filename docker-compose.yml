# COOPER_SEEDS=https://docs.example.com/ docker compose up
# Other settings go in .env, or in a file named by COOPER_CONFIG. See docs/deployment.md.

x-mounts:
  - &config ${COOPER_CONFIG:-/dev/null}:/etc/cooper/cooper.yaml:ro
  - &secret secret:/data/access
  - &shared shared:/data/volume
  - &shared-read-only shared:/data/volume:ro

x-service: &service
  image: ${IMAGE:-cooper:local}
  pull_policy: never
  restart: unless-stopped
  stop_grace_period: 20s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  logging:
    options: { max-size: 10m, max-file: '3' }
  volumes: [*config, *secret, *shared]
  env_file:
    - { path: .env, required: false }
  environment:
    COOPER_SEEDS: ${COOPER_SEEDS:-}
    COOPER_CONFIG: /etc/cooper/cooper.yaml
    COOPER_DATA: /data
    COOPER_HOST: 0.0.0.0
    COOPER_HTTP_PORT: 8080
    COOPER_GRPC_PORT: 50051
    COOPER_METRICS_PORT: 9090
    COOPER_ACCESS_SECRET: ${COOPER_ACCESS_SECRET:-}
    COOPER_ACCESS_SECRET_FILE: /data/access/secret
    COOPER_ACCESS_SEARCH_TOKENS: ${COOPER_ACCESS_SEARCH_TOKENS:-}
    COOPER_ACCESS_HOST_NAMES: ${COOPER_ACCESS_HOST_NAMES:-}
    COOPER_ADDRESSES_URL_SERVER: url-server:50051
    COOPER_ADDRESSES_STORESERVER: storeserver:50051
    COOPER_ADDRESSES_URL_RESOLVER: url-resolver:50051
    COOPER_ADDRESSES_MASTER: master:50051
    COOPER_ADDRESSES_SEARCHER: searcher:50051
    COOPER_ADDRESSES_ADSERVER: adserver:50051
    COOPER_ADDRESSES_WEB: web:50051
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - "http.get('http://127.0.0.1:9090/healthz', (r) => process.exit(r.statusCode === 200 ? 0 : 1))"
    interval: 10s
    timeout: 10s
    start_period: 60s

services:
  url-server:
    <<: *service
    command: serve url-server
    volumes: [*config, *secret, 'frontier:/data/frontier']

  crawler:
    <<: *service
    command: serve crawler
    volumes: [*config, *secret]

  storeserver:
    <<: *service
    command: serve storeserver

  indexer:
    <<: *service
    command: serve indexer

  url-resolver:
    <<: *service
    command: serve url-resolver

  sorter:
    <<: *service
    command: serve sorter

  master:
    <<: *service
    command: serve master
    # Builds the image that all the services run.
    build:
      context: .
      args: [NODE_IMAGE, BUILD_IMAGE]

  searcher:
    <<: *service
    command: serve searcher
    volumes: [*config, *secret, *shared-read-only]

  web:
    <<: *service
    command: serve web
    volumes: [*config, *secret, *shared-read-only, 'feedback:/data/feedback']
    ports:
      - ${COOPER_HOST:-127.0.0.1}:${COOPER_HTTP_PORT:-8080}:8080
      - ${COOPER_HOST:-127.0.0.1}:${COOPER_GRPC_PORT:-50051}:50051

  adserver:
    <<: *service
    command: serve adserver
    volumes: [*config, *secret, 'ads:/data/ads']

  # docker compose run --rm cli status
  cli:
    <<: *service
    profiles: [cli]
    command: status
    restart: 'no'
    healthcheck: { disable: true }
    volumes: [*config, *secret, *shared, 'feedback:/data/feedback:ro']

volumes:
  shared:
  frontier:
  ads:
  feedback:
  secret:
