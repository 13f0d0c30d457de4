# Settings for every service. See docs/configuration.md.
seeds: []
access:
  hostNames: [web, web.cooper, web.cooper.svc, web.cooper.svc.cluster.local]
