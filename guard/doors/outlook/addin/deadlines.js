// Classic Outlook loads one script in a bare runtime: ES2016 at most, no async, no conditional operator, no DOM.
// The server joins this file, draft.js, server.js and send.js into that script, with `settings` in scope.

const CALLS_IN_FLIGHT = 3; // Outlook on the web fails a fourth
const waitingCalls = [];
let callsInFlight = 0;

/** Settles as `start()` does, or rejects at `deadline` (a time, in milliseconds). */
function before(deadline, start) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject({ late: true }), Math.max(0, deadline - Date.now()));
    new Promise((started) => started(start())).then(resolve, reject).then(() => clearTimeout(timer));
  });
}

function startWaitingCalls() {
  while (callsInFlight < CALLS_IN_FLIGHT && waitingCalls.length) {
    callsInFlight += 1;
    waitingCalls.shift()().then(() => {
      callsInFlight -= 1;
      startWaitingCalls();
    });
  }
}

/** One Office call as a promise. Some never call back, so each has a deadline. */
function office(deadline, call) {
  function ask(resolve, reject) {
    call((result) => {
      if (result.status === "succeeded") resolve(result.value);
      else reject(result.error || {});
    });
  }
  return before(deadline, () => {
    return new Promise((resolve, reject) => {
      waitingCalls.push(() => before(deadline, () => new Promise(ask)).then(resolve, reject));
      startWaitingCalls();
    });
  });
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The limit on calls in flight is shared with the pane and other handlers, so a read that fails may work shortly. */
function patiently(deadline, call, tries) {
  return office(deadline, call).catch((error) => {
    if (error.late || tries === 1) throw error;
    return pause(50).then(() => patiently(deadline, call, (tries || 4) - 1));
  });
}

function ignore() {}

function supports(set, version) {
  return Office.context.requirements.isSetSupported(set, version);
}

// The runtime ends with each event, so what must last while the message is written is kept on the message.

function recall(deadline) {
  const item = Office.context.mailbox.item;
  return office(deadline, (done) => item.sessionData.getAllAsync(done)).then((all) => all || {}, () => ({}));
}

function remember(deadline, name, value) {
  const item = Office.context.mailbox.item;
  return office(deadline, (done) => item.sessionData.setAsync(name, value, done)).catch(ignore);
}

/** Tells one version of a text from another. It guards against accidents, not against the sender. */
function checksum(text) {
  let first = 0x811c9dc5;
  let second = 0x01000193;
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second + code, 0x5bd1e995) ^ (second >>> 15);
  }
  return [text.length, first >>> 0, second >>> 0].join("-");
}
