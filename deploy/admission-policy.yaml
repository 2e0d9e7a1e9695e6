# What the API server refuses from gpubot's account, whatever its roles allow. Needs Kubernetes 1.30.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gpubot-workloads
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
      - apiGroups: [batch, apps]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [jobs, cronjobs, deployments, replicasets, statefulsets, daemonsets]
  matchConditions:
    - name: from-gpubot
      expression: request.userInfo.username == "system:serviceaccount:gpubot:gpubot"
    - name: new-template
      expression: >-
        oldObject == null || !has(dyn(object).spec.template) ||
        dyn(object).spec.template != dyn(oldObject).spec.template
  variables:
    - name: pod
      expression: >-
        has(dyn(object).spec.jobTemplate) ? dyn(object).spec.jobTemplate.spec.template.spec :
        has(dyn(object).spec.template) ? dyn(object).spec.template.spec : dyn(object).spec
    - name: containers
      expression: variables.pod.containers + variables.pod.?initContainers.orValue([])
    - name: contexts
      expression: (variables.containers + [variables.pod]).filter(c, has(c.securityContext)).map(c, c.securityContext)
  validations:
    - message: gpubot may not create pods
      expression: request.resource.resource != "pods" || request.dryRun
    - message: gpubot may not use the node's namespaces, folders or ports
      expression: >-
        !variables.pod.?hostNetwork.orValue(false) && !variables.pod.?hostPID.orValue(false) &&
        !variables.pod.?hostIPC.orValue(false) && variables.pod.?volumes.orValue([]).all(v, !has(v.hostPath)) &&
        variables.containers.all(c, c.?ports.orValue([]).all(p, p.?hostPort.orValue(0) == 0))
    - message: gpubot may not run privileged or unconfined containers
      expression: >-
        variables.contexts.all(s, !s.?privileged.orValue(false) && !s.?windowsOptions.?hostProcess.orValue(false) &&
        s.?procMount.orValue("Default") == "Default" && s.?seccompProfile.?type.orValue("") != "Unconfined" &&
        s.?appArmorProfile.?type.orValue("") != "Unconfined")
    - message: gpubot may not add capabilities beyond Pod Security baseline
      expression: >-
        variables.contexts.all(s, s.?capabilities.?add.orValue([]).all(name, name in ["AUDIT_WRITE", "CHOWN",
        "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE", "SETFCAP", "SETGID", "SETPCAP",
        "SETUID", "SYS_CHROOT"]))
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gpubot-workloads
spec: { policyName: gpubot-workloads, validationActions: [Deny] }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gpubot-namespaces
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: ["", rbac.authorization.k8s.io, networking.k8s.io]
        apiVersions: [v1]
        operations: [CREATE, UPDATE, DELETE]
        resources: [namespaces, resourcequotas, limitranges, rolebindings, networkpolicies]
  matchConditions:
    - name: from-gpubot
      expression: request.userInfo.username == "system:serviceaccount:gpubot:gpubot"
  variables:
    - name: kind
      expression: request.resource.resource
    - name: target
      expression: 'variables.kind == "namespaces" ? request.name : request.namespace'
    - name: before
      expression: "oldObject == null ? {} : oldObject.metadata.?labels.orValue({})"
    - name: after
      expression: "object == null ? {} : object.metadata.?labels.orValue({})"
    - name: wasOwn
      expression: variables.before[?"app.kubernetes.io/managed-by"].orValue("") == "gpubot"
    # A namespace is judged by the labels that it had, so the bot cannot hand one to itself.
    - name: home
      expression: >-
        variables.kind != "namespaces" ? dyn(namespaceObject).metadata.?labels.orValue({}) :
        oldObject == null ? variables.after : variables.before
    - name: level
      expression: variables.after[?"pod-security.kubernetes.io/enforce"].orValue("")
  validations:
    - message: gpubot may not touch the system's namespaces, or its own
      expression: >-
        !variables.target.startsWith("kube-") && variables.target != "default" &&
        variables.target != request.userInfo.username.split(":")[2]
    - message: gpubot may write only in the namespaces that it made or was handed, with the label gpubot/adopt=true
      expression: >-
        variables.home[?"app.kubernetes.io/managed-by"].orValue("") == "gpubot" ||
        variables.home[?"gpubot/adopt"].orValue("") == "true"
    - message: gpubot may bind roles only to itself
      expression: >-
        variables.kind != "rolebindings" || dyn(object).?subjects.orValue([]).all(s, s.kind == "ServiceAccount" &&
        "system:serviceaccount:" + s.?namespace.orValue("") + ":" + s.name == request.userInfo.username)
    - message: gpubot may delete only the namespaces that it made, and change only its own quotas and policies
      expression: >-
        request.operation == "CREATE" || variables.wasOwn || (request.operation == "UPDATE" &&
        variables.kind == "namespaces" && variables.after[?"app.kubernetes.io/managed-by"].orValue("") != "gpubot")
    - message: gpubot may only set Pod Security to baseline or restricted, and never change it
      expression: >-
        variables.kind != "namespaces" || request.operation == "DELETE" ||
        (variables.level in ["baseline", "restricted"] &&
        variables.before[?"pod-security.kubernetes.io/enforce"].orValue(variables.level) == variables.level)
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gpubot-namespaces
spec: { policyName: gpubot-namespaces, validationActions: [Deny] }
