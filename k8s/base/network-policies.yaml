# Cooper's pods may call one another and look up names. All else is refused, but for what follows.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: internal
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: cooper }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: cooper }
      ports: [{ port: 50051 }]
    - from:
        - namespaceSelector:
            matchLabels: { cooper-monitor: 'true' }
      ports: [{ port: 9090 }]
  egress:
    - to:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: cooper }
      ports: [{ port: 50051 }]
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: clients
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: [web, searcher] }
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { cooper-client: 'true' }
      ports: [{ port: 8080 }, { port: 50051 }]
---
# Sites may be anywhere, the cluster included, except at link-local addresses.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: crawling
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: crawler }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock: { cidr: 0.0.0.0/0, except: [169.254.0.0/16] }
        - ipBlock: { cidr: '::/0', except: ['fe80::/10'] }
        - namespaceSelector: {}
