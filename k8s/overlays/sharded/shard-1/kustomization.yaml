apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: cooper
resources: [../../../base/searcher]
components: [../../../base/pod]
nameSuffix: -1-of-2
labels:
  - pairs: { cooper-shard: '1', cooper-shards: '2' }
    includeSelectors: true
patches:
  - patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: searcher
      spec:
        template:
          spec:
            containers:
              - name: cooper
                env:
                  - name: COOPER_SEARCH_SHARD
                    value: '1'
                  - name: COOPER_SEARCH_SHARD_ADDRESSES
                    value: searcher-0-of-2:50051,searcher-1-of-2:50051
