import { access } from "./access.ts";
import { account } from "./account.ts";
import { admission } from "./admission.ts";
import { api } from "./api.ts";
import { apply } from "./apply.ts";
import { chains } from "./chains.ts";
import { chat } from "./chat.ts";
import { client } from "./client.ts";
import { clientFollow } from "./client-follow.ts";
import { course } from "./course.ts";
import { diagnosis } from "./diagnosis.ts";
import { discord } from "./discord.ts";
import { doctor } from "./doctor.ts";
import { failures } from "./failures.ts";
import { forms } from "./forms.ts";
import { gpuTypes } from "./gpu-types.ts";
import { handIn } from "./hand-in.ts";
import { history } from "./history.ts";
import { house } from "./house.ts";
import { incidents } from "./incidents.ts";
import { init } from "./init.ts";
import { line } from "./line.ts";
import { longRuns } from "./long-runs.ts";
import { nodes } from "./nodes.ts";
import { operator } from "./operator.ts";
import { placement } from "./placement.ts";
import { programs } from "./programs.ts";
import { queues } from "./queues.ts";
import { recovery } from "./recovery.ts";
import { repo } from "./repo.ts";
import { sandbox } from "./sandbox.ts";
import { secrets } from "./secrets.ts";
import { settings } from "./settings.ts";
import { setup } from "./setup.ts";
import { sharing } from "./sharing.ts";
import { shells } from "./shells.ts";
import { slackCards } from "./slack-cards.ts";
import { slackCommands } from "./slack-commands.ts";
import { slackSetup } from "./slack-setup.ts";
import { staff } from "./staff.ts";
import { storage } from "./storage.ts";
import { store } from "./store.ts";
import { sweeps } from "./sweeps.ts";
import { training } from "./training.ts";
import { transfers } from "./transfers.ts";
import { uploads } from "./uploads.ts";
import { workloads } from "./workloads.ts";

export const en = {
  ...access,
  ...account,
  ...admission,
  ...api,
  ...apply,
  ...chains,
  ...chat,
  ...client,
  ...clientFollow,
  ...course,
  ...diagnosis,
  ...discord,
  ...doctor,
  ...failures,
  ...forms,
  ...gpuTypes,
  ...handIn,
  ...history,
  ...house,
  ...incidents,
  ...init,
  ...line,
  ...longRuns,
  ...nodes,
  ...operator,
  ...placement,
  ...programs,
  ...queues,
  ...recovery,
  ...repo,
  ...sandbox,
  ...secrets,
  ...settings,
  ...setup,
  ...sharing,
  ...shells,
  ...slackCards,
  ...slackCommands,
  ...slackSetup,
  ...staff,
  ...storage,
  ...store,
  ...sweeps,
  ...training,
  ...transfers,
  ...uploads,
  ...workloads,
};
