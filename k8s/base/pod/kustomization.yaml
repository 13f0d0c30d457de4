# What every service's pod has in common.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
labels:
  - pairs: { app.kubernetes.io/name: cooper }
    includeTemplates: true
patches:
  - path: pod.yaml
    target: { kind: Deployment|StatefulSet }
