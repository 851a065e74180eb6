// Runs the shipped script as classic Outlook does: alone in a context with no DOM, started afresh for each event.
// Reads {script, host, steps, options, message} as JSON and prints what the steps return.

"use strict";

const vm = require("node:vm");
const given = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const StandInOutlook = vm.runInThisContext(`${given.host}; StandInOutlook`);
const outlook = new StandInOutlook({ platform: "PC", ...given.options });
const requests = [];
const network = { fetch };
const extra = {};

function start() {
  const Office = { ...outlook.Office, onReady() {} };
  const recording = (url, options) => {
    requests.push({ path: new URL(url).pathname, body: JSON.parse(options.body), headers: options.headers });
    return network.fetch(url, options);
  };
  outlook.handlers = {};
  const scope = { Office, OfficeRuntime: outlook.OfficeRuntime, fetch: recording, setTimeout, clearTimeout, ...extra };
  vm.runInNewContext(given.script, scope);
  return outlook;
}

const tools = {
  outlook,
  requests,
  network,
  extra,
  send: () => start().pressSend(),
  attach: (file) => start().attach(file),
  detach: (file) => start().detach(file),
  never: () => new Promise(() => {}),
  failing: (code) => () => Promise.reject({ code }),
  base64: (text) => Buffer.from(text).toString("base64"),
};

outlook.newMessage(given.message);
const steps = vm.runInThisContext(`(async ({${Object.keys(tools)}}) => {${given.steps}})`);
steps(tools).then((result) => {
  // Printed when no timer is left, so that a second completion would be counted.
  process.once("beforeExit", () => {
    const { completions, calls } = outlook;
    console.log(JSON.stringify({ result, completions, calls, requests, copy: outlook.sentCopy() }));
  });
});
