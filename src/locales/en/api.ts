export const api = {
  "tokens.command": "A token for the terminal or a script",
  "tokens.option.code": "The code that gpu login shows",
  "tokens.option.list": "List your tokens, and make none",
  "tokens.help": "`/gpu token`: use the same commands from a terminal or a script",
  "tokens.title": "Your tokens",
  "tokens.made":
    "This token acts as you in {group}. Copy it now, since I cannot show it again, and share it with nobody.",
  "tokens.orLogIn": "On your own computer, `gpu login {url}` needs no pasting.",
  "tokens.confirmed": "`{device}`, at `{address}`, is now logged in as you in {group}.",
  "tokens.notYours": "If someone else gave you the code, press **Revoke**: they could use your secrets.",
  "tokens.dates": "made {made} · expires {until}",
  "tokens.others": "`/gpu token list:True` shows the {count} more that you have.",
  "tokens.none": "You have none in this group. `gpu login {url}` makes one.",
  "tokens.revoke": "Revoke",
  "tokens.revoked": "Token `{id}` no longer works.",
  "tokens.gone": "That token has expired or been revoked already.",
  "tokens.badCode": "No login waits for that code. A code works once, for {time}. Check it, or run `gpu login` again.",
  "tokens.tooMany": "You have {max} tokens in this group, which is the limit. Revoke one under `/gpu token list:True`.",
  "tokens.onlyInChat":
    "A token cannot make or confirm another. Do that in your group's channel. Here, `gpu token --list` lists them.",
  "tokens.inGroup": "A token is for one group. Send this in that group's channel.",
  "tokens.noApi": "This bot cannot be used from a terminal yet. Staff can turn that on with the setting `api`.",
  "api.noToken": "This needs a token. Run `gpu login`, or send one as `Authorization: Bearer TOKEN`.",
  "api.badToken": "That token has expired, been revoked or never existed. Run `gpu login` for a new one.",
  "api.pending": "This login's code has yet to be confirmed in chat.",
  "api.left":
    "This token is for {group}, and you are no longer in that group. Run `gpu login`, and confirm it in your present group's channel.",
  "api.chatAway":
    "I cannot reach the chat service to check that you are still in the group. Your runs go on. Try again in a minute.",
  "api.tooLarge": "This request is larger than {max}, so I did nothing with it.",
  "api.tooManyOpen": "You have {max} requests open, which is the limit. Close some, and try again.",
  "api.notJson": "The body has to be a JSON object, sent with `Content-Type: application/json`.",
  "api.badInput": "The request does not fit `/v1/openapi.json`: {problems}",
  "api.noRoute": "There is no such route. `/v1/openapi.json` lists them.",
  "api.needsSocket": "This route is a WebSocket. A proxy in front of the bot has to pass on the `Upgrade` header.",
  "api.cannotServe": "Cannot serve the API on `{address}` ({detail}). Check `api.listen` and `api.tls`.",
  "settings.apiUrl":
    "Give the address that people will use, such as `https://gpu.lab.example`. Plain `http` is only for this machine.",
  "settings.apiTls":
    "Tokens would cross the network in clear. Set `tls.cert` and `tls.key`, or listen on a bare port behind a proxy on this machine. If only your proxy can reach this address, set `tls: none`.",
  "settings.apiFiles": "Give the paths of two PEM files as `tls.cert` and `tls.key`, or write `none`.",
  "settings.apiHttps": "With `tls`, the address starts with `https://`.",
  "settings.apiPrefix":
    "Leave out the path after the host. One works only where a proxy serves HTTPS in place of `tls`, and takes the path off.",
  "check.api": "The API is set to listen on `{address}`, for `{url}`.",
  "check.apiProxy": "The API is set to listen on `{address}` without TLS, so a proxy of yours has to serve `{url}`.",
  "check.apiClear":
    "With `tls: none`, tokens reach `{address}` in clear. Let only your proxy reach it, or set `tls.cert` and `tls.key`.",
  "check.apiLocal":
    "Only this machine can reach `{address}`. Unless a proxy here serves `{url}`, set `api.listen` to `{open}`.",
  "check.apiClash": "`api.listen` and `{other}` both want port {port}. Give one of them another.",
  "check.apiFile":
    "I cannot read `{file}` ({detail}). `{setting}` has to name a PEM file with no passphrase, which the user that runs the bot may read.",
  "check.apiKey":
    "`{key}` is not the key of the first certificate in `{cert}`. Give the pair that was issued together, with its own certificate before the chain.",
  "check.apiName":
    "The certificate is for `{names}`, so `gpu` would refuse it at `{host}`. Get one for that name, or correct `api.url`.",
  "check.apiDates":
    "The certificate is valid only from {from} to {until}. Renew it, or correct the clock of this machine.",
  "check.apiExpires": "The certificate expires on {until}. Renew it: the bot reads its files again every hour.",
  "check.apiCertificate": "The certificate fits its key and `{host}`, and expires on {until}.",
  "sandbox.login": "To use it from another terminal, log in with this, and confirm the code on that page:",
} as const;
