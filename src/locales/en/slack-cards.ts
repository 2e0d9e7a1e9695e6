export const slackCards = {
  "slackCards.filesLost":
    "The files did not get through. Ask for them again later; a run's are under Results on its card.",
  "slackCards.logInThread": "The full log is in this card's thread.",
  "slackCards.shellOpen": "The shell is open. Use `/gpu exec` in this channel, with `run:{id}`.",
  "slackCards.shellHow":
    "Try `/gpu exec command:nvidia-smi` in the channel, since threads take no commands. Each command starts afresh in `/work`, where your files stay.",
} as const;
