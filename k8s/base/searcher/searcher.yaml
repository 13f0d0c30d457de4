apiVersion: apps/v1
kind: Deployment
metadata:
  name: searcher
spec:
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  # Callers learn of a new replica when they next resolve the Service's name.
  minReadySeconds: 30
  selector:
    matchLabels: { app.kubernetes.io/component: searcher }
  template:
    metadata:
      labels: { app.kubernetes.io/component: searcher }
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/component: searcher }
      containers:
        - name: cooper
          args: [serve, searcher]
          resources:
            requests: { cpu: 500m, memory: 384Mi }
            limits: { cpu: '2', memory: 2Gi }
          volumeMounts:
            - { name: shared, mountPath: /data/volume, readOnly: true }
      volumes:
        - name: shared
          persistentVolumeClaim: { claimName: shared }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: searcher
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: searcher }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: searcher
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/component: searcher }
---
apiVersion: v1
kind: Service
metadata:
  name: searcher
spec:
  clusterIP: None
  selector: { app.kubernetes.io/component: searcher }
  ports:
    - { name: grpc, port: 50051, targetPort: grpc, appProtocol: grpc }
