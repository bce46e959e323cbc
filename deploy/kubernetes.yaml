# Two replicas on your own PostgreSQL. It needs a Secret and a ConfigMap, both named
# noorle-bridge, and your image's name below: see docs/deployment.md.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: noorle-bridge
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: noorle-bridge
  template:
    metadata:
      labels:
        app.kubernetes.io/name: noorle-bridge
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 25
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: noorle-bridge
      containers:
        - name: bridge
          image: registry.example.com/noorle-bridge:1
          envFrom:
            - secretRef:
                name: noorle-bridge
          env:
            # Named by itself so that no pod starts without it, on a SQLite file of its own.
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef:
                  name: noorle-bridge
                  key: DATABASE_URL
            - name: BRIDGE_CONFIG
              value: /etc/noorle-bridge/bridge.toml
            - name: HOST
              value: 0.0.0.0
            - name: PORT
              value: "3000"
          ports:
            - name: http
              containerPort: 3000
          lifecycle:
            # The Service sends events to a pod for a moment after it is told to stop.
            preStop:
              exec:
                command: [sleep, "5"]
          startupProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            timeoutSeconds: 5
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
            limits:
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: policy
              mountPath: /etc/noorle-bridge
              readOnly: true
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: policy
          configMap:
            name: noorle-bridge
        - name: tmp
          emptyDir: {}
---
# For events over HTTP and for /metrics. Socket Mode needs no way in.
apiVersion: v1
kind: Service
metadata:
  name: noorle-bridge
spec:
  selector:
    app.kubernetes.io/name: noorle-bridge
  ports:
    - name: http
      port: 3000
      targetPort: http
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: noorle-bridge
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: noorle-bridge
