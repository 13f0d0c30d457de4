apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: storeserver
spec:
  replicas: 1
  serviceName: storeserver
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app.kubernetes.io/component: storeserver }
  template:
    metadata:
      labels: { app.kubernetes.io/component: storeserver }
    spec:
      containers:
        - name: cooper
          args: [serve, storeserver]
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { cpu: '4', memory: 1Gi }
          volumeMounts:
            - { name: shared, mountPath: /data/volume }
      volumes:
        - name: shared
          persistentVolumeClaim: { claimName: shared }
---
apiVersion: v1
kind: Service
metadata:
  name: storeserver
spec:
  clusterIP: None
  selector: { app.kubernetes.io/component: storeserver }
  ports:
    - { name: grpc, port: 50051, targetPort: grpc, appProtocol: grpc }
