export const apply = {
  "command.apply": "Check your project's manifests, show what would change, and apply them if you confirm",
  "command.delete": "Delete what /gpu apply made, if you confirm",
  "option.manifests": "Manifests: a YAML or JSON file, or a zip of them",
  "option.project": "A project, or KIND/NAME (default: all that your group applied)",
  "help.apply": "`/gpu apply`: deploy your project from its manifests; `/gpu delete` undoes it",
  "button.apply": "Apply",

  "apply.unreachable":
    "I cannot reach the cluster just now, so I changed nothing. Try again in a minute; `/gpu status` shows whether it answers.",
  "apply.tooMuch":
    "`{name}` is too much at once: I take {objects} objects and {size} of manifests. Split it, and put large data in an image.",
  "apply.noManifest":
    "I found no manifest in `{name}`. Attach YAML or JSON whose objects have `apiVersion`, `kind` and `metadata`, or a zip of such files.",
  "apply.refused": "Nothing was applied: {count, plural, one{# thing} other{# things}} to fix",
  "apply.together": "All together",
  "apply.yaml.broken": "I cannot read line {line}. {hint}",
  "apply.yaml.syntax":
    "Check the indentation, quotes, commas and brackets there and just above. A value with a colon or another sign in it needs quotes.",
  "apply.yaml.tab": "It is indented with a tab. YAML takes only spaces.",
  "apply.yaml.repeated":
    "Its key is there twice. Remove one or, if a new object starts there, put a line with `---` before it.",
  "apply.yaml.alias": "An asterisk there refers to no earlier anchor. If it is text, put it in quotes.",
  "apply.yaml.template":
    "It looks like a template that is not filled in. For Helm, attach the output of `helm template`.",
  "apply.yaml.tooComplex":
    "It is too long or nested too deeply, or its aliases expand too far or merge what is no mapping. Split the upload, and write the objects out plainly.",
  "apply.notObject":
    "Document {number} is no Kubernetes object. Give it `apiVersion`, `kind` and `metadata`, or remove it.",
  "apply.twice": "It is also in `{file}`. Keep one of the two, or rename one.",
  "apply.kind": "`kind`: I apply only {kinds}, spelt just so. Leave anything else out; a bare Pod can become a Job.",
  "apply.secret":
    "`kind`: I never handle Secrets. Leave it out, and create it with kubectl or ask staff; your pods can still use it. The chat service now has this file, so change any real password in it.",
  "apply.apiVersion": "`apiVersion`: write `{apiVersion}`.",
  "apply.name": "`metadata.name`: give a name of at most 63 lower-case letters, digits and hyphens. Example: `miner-1`",
  "apply.missing": "`{field}` is missing. Add it, or check its spelling and indentation.",
  "apply.range":
    "`{field}` is too small or too large. I take 1 to 10 containers, up to 1000 replicas, and deadlines from 1 second.",
  "apply.needsText": '`{field}` has to be text. Put it in quotes, as in `"8080"` or `"yes"`.',
  "apply.needsType": "`{field}` has to be of the type `{type}`. Check its quotes, dashes and indentation.",

  "apply.no.namespace": "I apply only in your group's namespace. Remove it, or write `{namespace}`.",
  "apply.no.baseline": "Pod Security `baseline` forbids this, since it reaches into the node. Remove it.",
  "apply.no.account": "what I apply gets no account or token for the cluster. Remove it.",
  "apply.no.node": "this bypasses the scheduler. Remove it, or use `nodeSelector`.",
  "apply.no.priority": "this could put your pods ahead of other groups'. Remove it.",
  "apply.no.device":
    "this could take GPUs that the line does not see. Remove it, and ask with `nvidia.com/gpu` under `resources.limits`.",
  "apply.no.nvidia":
    "`NVIDIA_*` variables could unlock other groups' GPUs. Remove it; `nvidia.com/gpu` under `resources.limits` is enough.",
  "apply.no.envFrom":
    "this could bring `NVIDIA_*` variables to a container with a GPU. Use a ConfigMap from this same upload, a `prefix` such as `APP_`, or name each variable under `env`.",
  "apply.no.runtime": "this is not your group's runtime class. Remove it; I add the right one.",
  "apply.no.toleration": "this opens nodes that are not your group's. Remove it; I add the tolerations that you need.",
  "apply.no.grace": "a pod would keep its GPU for that long after its time is up. Use {max} or less.",
  "apply.no.volume": "this reaches storage outside your namespace. Use a PersistentVolumeClaim or an `emptyDir`.",
  "apply.no.claim": "this could claim someone else's data. Remove it; the cluster finds you a volume.",
  "apply.no.retention":
    "your data would go unannounced when I stop or delete the pods. Remove it; `/gpu delete` removes claims, and asks first.",
  "apply.no.exposed":
    "only `ClusterIP` Services are allowed, with no outside address. Remove it; your pods reach the Service by its name.",
  "apply.no.owner": "this ties its deletion to something else. Remove it.",
  "apply.no.label": "I set this myself, to know what is mine. Remove it.",
  "apply.no.runName": "names like this belong to runs. Choose another.",
  "apply.no.suspend": "the line decides when a Job starts. Remove it, or leave the Job out for now.",
  "apply.no.image":
    "this is not an image name. Names are in lower case, without spaces or placeholders. Example: `redis:7`",
  "apply.foreign":
    "One of this name exists, and `/gpu apply` did not make it, so I leave it alone. Rename yours, leave it out, or delete the old one first.",
  "apply.terminating": "The last one of this name is still being deleted. Try again once no pod uses it.",
  "apply.restricted":
    "Your namespace enforces Pod Security `restricted`, and would refuse its pods for {fields}. Remove what you set there; I fill in values that pass.",
  "apply.tooLong": "`activeDeadlineSeconds`: the rule `longestTime` allows {time}. Use {max} or less.",
  "apply.closed": "It cannot take GPUs until {until}, because of {why}. Apply it then, or now with `replicas: 0`.",
  "apply.othersWait":
    "It would take GPUs ahead of {count, plural, one{# run} other{# runs}} that other groups have in line. Apply it once nobody waits, or now with `replicas: 0`. Or make it a Job, which waits its turn by itself.",
  "apply.mostGpus":
    "The replicas need {asked, plural, one{# GPU} other{# GPUs}}, your group holds {held} besides, and the rule `mostGpus` allows {max}. Lower `replicas`, or free some first.",
  "apply.overQuota":
    "The replicas need {need} of `{line}`, and the quota `{quota}` allows {max}. Lower `replicas` or `resources`.",
  "apply.serverRefuses": "The cluster refuses it: `{detail}`",

  "apply.title": "Apply the project {project}?",
  "apply.intro": "The cluster accepted a dry run. **Nothing has changed yet.**",
  "apply.changedSince": "⚠️ The cluster has changed since the last preview, so look again.",
  "apply.skipped": "I passed over {files}, where there is no manifest.",
  "apply.new": "new",
  "apply.unchanged": "unchanged",
  "apply.changes": "changes",
  "apply.configMap": "Pods that read it as variables keep the old values until they restart.",
  "apply.otherProject": "It stays in the project `{project}`.",
  "apply.job":
    "It joins the line as a run with {gpus, plural, =0{no GPU} one{# GPU} other{# GPUs}}, for {limit} at most (`activeDeadlineSeconds`). If it fails, it is not tried again.",
  "apply.jobRepeat": "It is the run `{id}`, which has not ended.",
  "apply.jobEarlier": "Its earlier version, `{id}`, carries on unless you cancel it.",
  "apply.hold":
    "⏳ It takes {gpus, plural, one{# GPU} other{# GPUs}} until {at}, when I scale it to zero because of {why}. Applying again after that restarts it.",
  "apply.added": "I add {fields}.",
  "apply.warning": "⚠️ The cluster warns: `{detail}`",
  "apply.why.time": "the rule `longestTime`",
  "apply.why.quietHours": "the rule `quietHours`",
  "apply.why.maintenance": "maintenance",

  "apply.done": "The project {project} is applied",
  "apply.created": "created",
  "apply.changed": "changed",
  "apply.submitted": "the run `{id}`, whose card is in this channel",
  "apply.until": "has its GPUs until {at}",
  "apply.next": "`/gpu status` shows whether its pods start. `/gpu delete name:{project}` undoes it.",
  "apply.stopped": "I had to stop part of the way",
  "apply.unknownOutcome": "I got no clear answer, so I cannot tell whether this was done.",
  "apply.retry": "Once that is put right, press the button again. Nothing is done twice.",
  "apply.doneHeading": "Done",
  "apply.untriedHeading": "Not tried",
  "apply.none": "Nothing.",
  "apply.scaledDown":
    "⏳ I scaled {name} to zero and freed its GPUs, because of {why}. Its volume claims are kept. `/gpu apply` with the same file starts it again.",

  "delete.nothing":
    "Your group has nothing from `/gpu apply`. For what was made with kubectl, use `/gpu cancel` or `/gpu cleanup`.",
  "delete.notFound":
    "`/gpu apply` made nothing called `{name}`. Give a project (yours: {projects}) or KIND/NAME, such as `deployment/miner`.",
  "delete.title": "Delete {count, plural, one{this} other{these #}}?",
  "delete.intro": "Any pods go too, with their logs. It cannot be undone.",
  "delete.data": "⚠️ **The data in {names} is lost for good.** To keep it, delete the rest one by one, with `name`.",
  "delete.project": "Project {project}",
  "delete.run": "its run `{id}` will be cancelled",
  "delete.done": "Deleted",
  "delete.deleted": "deleted",
  "delete.gone": "already gone or replaced, so I left it",
  "apply.used": "That button was used already, so I did nothing. Below is what applying the file once more would do.",
} as const;
