import { z } from "zod";
import { flag, type Methods } from "./route.ts";
import { userJson } from "./wire.ts";
import { SlackError } from "./workspace.ts";

const infoArgs = z.object({ user: z.string(), include_locale: flag.optional() });

export const USER_METHODS: Methods = {
  "auth.test": {
    perMinute: 300,
    answer: ({ workspace: { id, bot }, origin }) => ({
      url: `${origin}/`,
      team: "sandbox",
      team_id: id,
      user: bot.name,
      user_id: bot.id,
      bot_id: bot.botId,
    }),
  },
  "users.info": {
    scope: "users:read",
    perMinute: 100,
    answer({ workspace, args }) {
      const { user, include_locale } = infoArgs.parse(args);
      const { id, name } = workspace.bot;
      if (user === id) return { user: { id, name, team_id: workspace.id, is_bot: true, profile: { real_name: name } } };
      return { user: userJson(workspace.member(user), workspace, include_locale) };
    },
  },
  "users.lookupByEmail": {
    scope: "users:read.email",
    perMinute: 50,
    answer({ workspace, args }) {
      const wanted = z.string().parse(args["email"]).toLowerCase();
      const member = workspace.members.find(({ email, isDeleted }) => email === wanted && !isDeleted);
      if (!member) throw new SlackError("users_not_found");
      return { user: userJson(member, workspace) };
    },
  },
};
