apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
spec:
  replicas: 1
  serviceName: web
  podManagementPolicy: Parallel
  selector:
    matchLabels: { app.kubernetes.io/component: web }
  template:
    metadata:
      labels: { app.kubernetes.io/component: web }
    spec:
      containers:
        - name: cooper
          args: [serve, web]
          ports:
            - { name: http, containerPort: 8080 }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { cpu: '2', memory: 1Gi }
          volumeMounts:
            - { name: shared, mountPath: /data/volume, readOnly: true }
            - { name: feedback, mountPath: /data/feedback }
      volumes:
        - name: shared
          persistentVolumeClaim: { claimName: shared }
  volumeClaimTemplates:
    - metadata:
        name: feedback
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  selector: { app.kubernetes.io/component: web }
  ports:
    - { name: http, port: 8080, targetPort: http, appProtocol: http }
    - { name: grpc, port: 50051, targetPort: grpc, appProtocol: grpc }
