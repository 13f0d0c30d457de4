apiVersion: apps/v1
kind: Deployment
metadata:
  name: crawler
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: crawler }
  template:
    metadata:
      labels: { app.kubernetes.io/component: crawler }
    spec:
      containers:
        - name: cooper
          args: [serve, crawler]
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { cpu: '2', memory: 1Gi }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: crawler
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: crawler }
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: crawler
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/component: crawler }
