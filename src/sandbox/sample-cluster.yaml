# A made-up cluster, diagnosed where the sandbox's programs cannot be had: two groups hold both GPUs, and a third waits.
apiVersion: v1
kind: List
items:
  - &node
    apiVersion: v1
    kind: Node
    metadata: { name: sim-gpu-1 }
    status:
      allocatable: { cpu: "16", memory: 64Gi, pods: "110", nvidia.com/gpu: "1" }
  - <<: *node
    metadata: { name: sim-gpu-2 }
  - apiVersion: v1
    kind: Pod
    metadata: { name: train, namespace: group-b }
    spec:
      nodeName: sim-gpu-1
      activeDeadlineSeconds: 1800
      containers: &oneGpu
        - { name: main, image: "sandbox/train:1", resources: { limits: { nvidia.com/gpu: "1" } } }
    status: { phase: Running, startTime: "2026-03-02T13:48:00Z" }
  - apiVersion: v1
    kind: Pod
    metadata: { name: shell, namespace: group-c }
    spec: { nodeName: sim-gpu-2, containers: *oneGpu }
    status: { phase: Running, startTime: "2026-03-01T19:10:00Z" }
  - apiVersion: batch/v1
    kind: Job
    metadata: { name: matmul, namespace: group-a }
    spec:
      template:
        spec: { containers: *oneGpu }
  - apiVersion: v1
    kind: Pod
    metadata:
      name: matmul-x7k2p
      namespace: group-a
      creationTimestamp: "2026-03-02T14:00:00Z"
      ownerReferences: [{ kind: Job, name: matmul }]
    spec: { containers: *oneGpu }
    status: { phase: Pending }
