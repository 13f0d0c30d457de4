apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: master
spec:
  replicas: 1
  serviceName: master
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app.kubernetes.io/component: master }
  template:
    metadata:
      labels: { app.kubernetes.io/component: master }
    spec:
      containers:
        - name: cooper
          args: [serve, master]
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { cpu: '2', memory: 1Gi }
          volumeMounts:
            - { name: shared, mountPath: /data/volume }
      volumes:
        - name: shared
          persistentVolumeClaim: { claimName: shared }
---
apiVersion: v1
kind: Service
metadata:
  name: master
spec:
  clusterIP: None
  selector: { app.kubernetes.io/component: master }
  ports:
    - { name: grpc, port: 50051, targetPort: grpc, appProtocol: grpc }
