# Two shards, each with its own pool of replicas. The `searcher` Service spans the pools.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: cooper
resources: [../../base, shard-0, shard-1]
images:
  - { name: cooper, newName: cooper, newTag: local }
patches:
  # To change the shard count, add the new pools first, and change this once they are ready.
  - target: { kind: Service, labelSelector: '!cooper-shard', name: searcher }
    patch: |-
      - { op: add, path: /spec/selector/cooper-shards, value: '2' }
  # The pools replace the base's own.
  - target: { kind: Deployment, labelSelector: '!cooper-shard', name: searcher }
    patch: '{ apiVersion: apps/v1, kind: Deployment, metadata: { name: searcher }, $patch: delete }'
  - target: { kind: HorizontalPodAutoscaler, labelSelector: '!cooper-shard', name: searcher }
    patch: '{ apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: { name: searcher }, $patch: delete }'
  - target: { kind: PodDisruptionBudget, labelSelector: '!cooper-shard', name: searcher }
    patch: '{ apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: { name: searcher }, $patch: delete }'
