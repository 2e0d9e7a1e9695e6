# The chart is this folder, so that its templates read the same role and policy files as `gpubot rbac`.
apiVersion: v2
name: gpubot
description: A Slack and Discord bot for groups who share a Kubernetes GPU cluster
type: application
version: 0.1.0
appVersion: 0.1.0
