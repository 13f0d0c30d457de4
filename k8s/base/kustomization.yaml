# Singletons are StatefulSets of one replica, whose old pod ends before the new one starts.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: cooper
resources:
  - namespace.yaml
  - shared-volume.yaml
  - network-policies.yaml
  - url-server.yaml
  - crawler.yaml
  - storeserver.yaml
  - indexer.yaml
  - url-resolver.yaml
  - sorter.yaml
  - master.yaml
  - searcher
  - web.yaml
  - adserver.yaml
  - rebuild.yaml
components: [pod]
configMapGenerator:
  - name: environment
    envs: [environment.env]
  - name: settings
    files: [cooper.yaml]
