apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: adserver
spec:
  replicas: 1
  serviceName: adserver
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app.kubernetes.io/component: adserver }
  template:
    metadata:
      labels: { app.kubernetes.io/component: adserver }
    spec:
      containers:
        - name: cooper
          args: [serve, adserver]
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { cpu: '1', memory: 512Mi }
          volumeMounts:
            - { name: ads, mountPath: /data/ads }
  volumeClaimTemplates:
    - metadata:
        name: ads
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: adserver
spec:
  clusterIP: None
  selector: { app.kubernetes.io/component: adserver }
  ports:
    - { name: grpc, port: 50051, targetPort: grpc, appProtocol: grpc }
