apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: cooper
          image: cooper
          envFrom:
            - configMapRef: { name: environment }
          env:
            - name: COOPER_ACCESS_SECRET
              valueFrom:
                secretKeyRef: { name: cooper, key: secret }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: metrics, containerPort: 9090 }
          startupProbe:
            grpc: { port: 50051, service: liveness }
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            grpc: { port: 50051 }
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            grpc: { port: 50051, service: liveness }
            periodSeconds: 20
            timeoutSeconds: 10
          volumeMounts:
            - { name: settings, mountPath: /etc/cooper, readOnly: true }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: settings
          configMap: { name: settings }
        - name: tmp
          emptyDir: { sizeLimit: 1Gi }
