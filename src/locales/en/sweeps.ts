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
} as const;
