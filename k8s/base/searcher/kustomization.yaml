# One pool of searchers. The sharded overlay makes one for each shard.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [searcher.yaml]
