export const sweeps = {
  "each.syntax":
    "I cannot read `each` from `{rest}` on. Write it as `lr=0.1,0.01 seed=1..3`, with quotes round a value that has spaces.",
  "each.unclear":
    "`{name}` has the value `{value}`, which looks like a slip. Put commas between values and a space between variables; a range is whole numbers, as in `1..5`. If you mean it as text, put it in quotes.",
  "each.badName":
    "`{name}` cannot be a variable's name. Use up to {max} Latin letters, digits and `_`, with no digit first.",
  "each.badValue": "A value of `{name}` is too long or is not one line of text. Keep it to {max} characters.",
  "each.reserved": "The variable `{name}` is reserved, so `each` cannot set it. Choose another name.",
  "each.nameTwice": "`each` names `{name}` twice. List all its values in one place, with commas.",
  "each.valueTwice":
    "`{name}` has the value `{value}` twice. Remove one; to repeat a run, add a variable such as `seed=1..3`.",
  "each.secret":
    "`each` seems to hold a password or a token, and its values are shown in the channel. Save it with `/gpu secret` instead.",
  "each.tooLong":
    "`each` may have {max, number} characters and {names} variables. Shorten it, with ranges such as `1..100`.",
  "each.tooMany": "`each` asks for {counts} runs, and a sweep may have {max, number}. Use fewer values, or split it.",
  "each.tooManyWaiting":
    "Your sweeps already have {waiting, number} runs waiting, and one person may have {max, number}. Wait for them, or cancel a sweep.",
  "each.misspelt":
    "`command` has `{typed}`, which is no variable of `each`. Write `{meant}` or, if it is your program's own, rename the variable.",
  "each.alsoInEnv": "Both `each` and `env` set `{name}`. Remove it from one of them.",
  "each.notInEnv":
    "`env` has `{placeholder}`, which is filled in only in `command`. Set that variable at the start of `command` instead.",
  "each.cannotQuote":
    "I cannot keep the value of `{placeholder}` as text after `eval`, a backtick, a here-document or the like. Write `{variable}` there instead.",
  "each.badRank": "`rank` takes `min` or `max` and the name of a figure that your program prints, as in `min loss`.",
  "each.count.succeeded": "{count, number} finished",
  "each.count.failed": "{count, number} failed",
  "each.count.running": "{count, number} running",
  "each.count.waiting": "{count, number} waiting",
  "each.count.held": "{count, number} on hold",
  "each.count.cancelled": "{count, number} cancelled",
  "each.progress": "{ended, number} of {total, number} runs ended",
  "each.next": "Next is `{id}`. {why}",
  "each.paused":
    "**The first runs all failed in the same way, so I have paused {count, plural, one{the last one} other{the other #}}.** Go on if you expect those to work; otherwise cancel them.",
  "each.restored":
    "My store was restored from a backup, and the runs on hold may have run since. Go on to run them, or cancel them.",
  "each.forgotten":
    "My store lost its data, and with it {count, plural, one{# run} other{# runs}} of this sweep. Send the values that are not below again.",
  "each.overrun":
    "At this pace, {count, plural, one{# run} other{# runs}} will not finish in time. `/gpu extend run:{id}` gives all of them more.",
  "each.unfinishedLater": "Runs that have not finished follow those that have.",
  "each.noNumber":
    "{count, plural, one{# run has `nan` or `inf`, and comes} other{# runs have `nan` or `inf`, and come}} last.",
  "each.silent":
    "{count, plural, one{# run} other{# runs}} printed no `{figure}`, and {count, plural, one{comes} other{come}} last.",
  "each.noFigures":
    "No run has printed a figure, such as `loss=0.41`, so there is no ranking. For an unusual name, set `rank`.",
  "each.neverPrinted": "No run has printed `{figure}`, so there is no ranking.",
  "each.printed": "They print {known}.",
  "each.moreInCsv": "The CSV has the other {count, number}.",
  "each.moreInStatus": "`/gpu status run:{id}` has the other {count, number}.",
  "each.failed": "{count, plural, one{1 failed.} other{# failed in the same way.}} {why}",
  "each.failedOtherwise": "{count, number} failed in other ways",
  "each.fact": "Values",
  "each.perRun": "Each run",
  "each.size": "{gpus, plural, =0{No GPU} one{# GPU} other{# GPUs}}, up to {limit}",
  "each.goOn": "Go on",
  "each.cancel": "Cancel all",
  "each.retry": "Repeat {count, number} failed",
  "each.noneFailed": "`{id}` has no failed run that I can repeat, so I queued nothing.",
  "each.pausePing": "Its first runs all failed in the same way. The rest wait for your answer on its card.",
  "each.best": "Best: `{figure}` with {values}",
  "each.done.cancelled":
    "`{id}` is cancelled, with {count, plural, one{the run} other{the # runs}} that had not ended. The results so far are kept.",
  "each.done.extended":
    "{count, plural, one{# run} other{# runs}} of `{id}` now {count, plural, one{has} other{have}} more time.",
  "each.notExtended": "I could not extend {count, plural, one{# run} other{# runs}}. For the first:",
  "each.oneLog": "This is the run of `{id}` with `{values}`. For another, give that run's id from the sweep's card.",
  "each.memberPaused": "Its sweep `{id}` is paused, because the first runs all failed in the same way.",
  "each.answerCard": "Go on or cancel with the buttons of `/gpu status run:{id}`.",
  "each.awaitsCommit":
    "It joins the line once the first run of `{id}` has cloned the repository, so that all use one commit.",
  "each.option": "One run for each combination, as in lr=0.1,0.01 seed=1..3",
  "each.rankOption": "How a sweep is ordered, as in min loss",
  "each.accepted":
    "Accepted as `{id}`, a sweep of {count, number} runs. They share one card in the group's channel, and I will ping you when all have ended.",
  "each.help":
    "`/gpu run each:lr=0.1,0.01 seed=1..3`: one run for each combination, with the value in `{placeholder}` and `$lr`",
  "each.member": "It is run {number} of {size, number} in `{id}`.",
} as const;
