# A template that never runs by itself: kubectl -n cooper create job rebuild --from=cronjob/rebuild
apiVersion: batch/v1
kind: CronJob
metadata:
  name: rebuild
spec:
  suspend: true
  schedule: '@yearly'
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      ttlSecondsAfterFinished: 86400
      template:
        metadata:
          labels: { app.kubernetes.io/component: rebuild }
        spec:
          restartPolicy: Never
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
              args: [rebuild]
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
              resources:
                requests: { cpu: 50m, memory: 128Mi }
                limits: { cpu: '1', memory: 512Mi }
              volumeMounts:
                - { name: settings, mountPath: /etc/cooper, readOnly: true }
          volumes:
            - name: settings
              configMap: { name: settings }
