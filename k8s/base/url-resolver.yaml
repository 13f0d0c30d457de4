apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: url-resolver
spec:
  replicas: 1
  serviceName: url-resolver
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app.kubernetes.io/component: url-resolver }
  template:
    metadata:
      labels: { app.kubernetes.io/component: url-resolver }
    spec:
      containers:
        - name: cooper
          args: [serve, url-resolver]
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { cpu: '2', memory: 2Gi }
          volumeMounts:
            - { name: shared, mountPath: /data/volume }
      volumes:
        - name: shared
          persistentVolumeClaim: { claimName: shared }
---
apiVersion: v1
kind: Service
metadata:
  name: url-resolver
spec:
  clusterIP: None
  selector: { app.kubernetes.io/component: url-resolver }
  ports:
    - { name: grpc, port: 50051, targetPort: grpc, appProtocol: grpc }
