# Laid over the users' Compose file, from whose folder paths start. It only adds a site to crawl.
services:
  site:
    image: ${NODE_IMAGE:-node:24-slim}
    command: node /site.mjs
    stop_signal: SIGKILL
    environment: [PAGES]
    volumes: ['./test/containers/site.js:/site.mjs:ro']
    healthcheck:
      test: [CMD, node, -e, 'net.connect(8000, () => process.exit())']
      interval: 3s
