apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: url-server
spec:
  replicas: 1
  serviceName: url-server
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app.kubernetes.io/component: url-server }
  template:
    metadata:
      labels: { app.kubernetes.io/component: url-server }
    spec:
      containers:
        - name: cooper
          args: [serve, url-server]
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { cpu: '2', memory: 1Gi }
          volumeMounts:
            - { name: frontier, mountPath: /data/frontier }
  volumeClaimTemplates:
    - metadata:
        name: frontier
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 10Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: url-server
spec:
  clusterIP: None
  selector: { app.kubernetes.io/component: url-server }
  ports:
    - { name: grpc, port: 50051, targetPort: grpc, appProtocol: grpc }
