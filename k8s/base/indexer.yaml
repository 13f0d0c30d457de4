apiVersion: apps/v1
kind: Deployment
metadata:
  name: indexer
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/component: indexer }
  template:
    metadata:
      labels: { app.kubernetes.io/component: indexer }
    spec:
      containers:
        - name: cooper
          args: [serve, indexer]
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            limits: { cpu: '4', memory: 2Gi }
          volumeMounts:
            - { name: shared, mountPath: /data/volume }
      volumes:
        - name: shared
          persistentVolumeClaim: { claimName: shared }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: indexer
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/component: indexer }
