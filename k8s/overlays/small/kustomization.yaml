# One of each service, to start with: enough for a team's sites on one or two nodes.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: cooper
resources: [../../base]
images:
  - { name: cooper, newName: cooper, newTag: local }
replicas:
  - { name: indexer, count: 1 }
  - { name: sorter, count: 1 }
patches:
  - target: { kind: HorizontalPodAutoscaler }
    patch: |-
      - { op: replace, path: /spec/minReplicas, value: 1 }
      - { op: replace, path: /spec/maxReplicas, value: 3 }
  - target: { kind: Deployment|StatefulSet }
    patch: |-
      - { op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 150m }
