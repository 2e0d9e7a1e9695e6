import { getHolders, getLimits } from "../src/app/cluster.ts";
import { confirmProject } from "../src/app/projects/apply.ts";
import { cancelById } from "../src/app/runs/cancel.ts";
import { extendById } from "../src/app/runs/extend.ts";
import { applyFix, confirmChange } from "../src/app/runs/fix.ts";
import { confirmRepeat, releaseRun, runAgain, runOnLargerGpu } from "../src/app/runs/launch.ts";
import { getRunLogs } from "../src/app/runs/logs.ts";
import { getResults } from "../src/app/runs/results.ts";
import { explainById, getJobYaml } from "../src/app/runs/status.ts";
import { confirmSetup } from "../src/app/staff/add-groups.ts";
import { endWindow } from "../src/app/staff/maintenance.ts";
import { confirmRemoval } from "../src/app/staff/remove-group.ts";
import { revokeToken } from "../src/app/tokens.ts";
import { say } from "../src/locales/phrase.ts";
import { type Action, note } from "../src/views/card.ts";
import { changeCard } from "../src/views/changes.ts";
import { removedCard, setupDoneCard, setupPreviewCard } from "../src/views/groups.ts";
import { wholeHelpCard } from "../src/views/help.ts";
import { afterWindowLine, windowsCard } from "../src/views/maintenance.ts";
import { confirmedProjectCard } from "../src/views/project.ts";
import { acceptedCard, detailsCard, logsCard, yamlCard } from "../src/views/replies.ts";
import { resultsCard } from "../src/views/results.ts";
import { extendedCard } from "../src/views/time-limit.ts";
import { whoCard } from "../src/views/who.ts";
import { tokensJson } from "../src/views/json/credentials.ts";
import { logsJson } from "../src/views/json/output.ts";
import { acceptedJson, changeJson } from "../src/views/json/runs.ts";
import { tokensCard } from "../src/views/tokens.ts";
import { changedGroup, type Command, defineButton, defineStaffButton } from "./command.ts";
import { editRun } from "./edit-run.ts";
import { addSecretForm, removeSecretForm } from "./gpu/secret.ts";

/** These keys are in messages that were posted long ago, so none may be renamed. */
export const buttons: Readonly<Record<Action, Command>> = {
  logs: defineButton({ useCase: getRunLogs, view: logsCard, json: logsJson }),
  why: defineButton({ useCase: explainById, view: detailsCard }),
  help: defineButton({ useCase: getLimits, view: wholeHelpCard }),
  who: defineButton({ useCase: getHolders, view: ({ snapshot, utilisation }) => whoCard(snapshot, utilisation) }),
  yaml: defineButton({ useCase: getJobYaml, view: yamlCard }),
  results: defineButton({ useCase: getResults, view: (results) => resultsCard(results.id, results) }),
  cancel: defineButton({ useCase: cancelById, view: changeCard, json: changeJson, audit: changedGroup }),
  extend: defineButton({
    useCase: extendById,
    view: extendedCard,
    json: changeJson,
    audit: ({ group }) => ({ group }),
  }),
  release: defineButton({
    useCase: releaseRun,
    view: ({ id }) => note("good", say("run.released", { id })),
    audit: true,
  }),
  again: defineButton({ useCase: runAgain, view: acceptedCard, json: acceptedJson, audit: true }),
  edit: editRun,
  larger: defineButton({ useCase: runOnLargerGpu, view: acceptedCard, json: acceptedJson, audit: true }),
  repeat: defineButton({ useCase: confirmRepeat, view: acceptedCard, json: acceptedJson, audit: true }),
  revoke: defineButton({ useCase: revokeToken, view: tokensCard, json: tokensJson, audit: true }),
  addSecret: addSecretForm,
  removeSecret: removeSecretForm,
  fix: defineButton({ useCase: applyFix, view: changeCard, json: changeJson, audit: changedGroup }),
  confirm: defineButton({ useCase: confirmChange, view: changeCard, json: changeJson, audit: changedGroup }),
  apply: defineButton({
    useCase: confirmProject,
    view: confirmedProjectCard,
    audit: (answer) => ({
      hasFailed: Boolean("applied" in answer ? answer.applied.stopped : "deleted" in answer && answer.deleted.stopped),
    }),
  }),
  enrol: defineStaffButton({
    useCase: confirmSetup,
    view: (answer) => ("made" in answer ? setupDoneCard(answer) : setupPreviewCard(answer)),
    audit: (answer) => ({ hasFailed: "made" in answer && answer.failure !== undefined }),
  }),
  unenrol: defineStaffButton({ useCase: confirmRemoval, view: removedCard, audit: ({ group }) => ({ group }) }),
  end: defineStaffButton({
    useCase: endWindow,
    view: ({ windows, now }) => windowsCard(windows, say("maintenance.ended"), afterWindowLine(windows, now)),
    audit: true,
  }),
};
