// The event handlers. Outlook shows a dialog of its own after five seconds, which include starting this script.

const READ_MS = 1800;
const ANSWER_MS = 3500;
const MARK_MS = 400;
const WATCHDOG_MS = 4100;
const PREPARE_MS = 120 * 1000;
const LONGEST_MESSAGE = 500;
const ALLOW = { allowEvent: true };

function refuse(sentence, advice) {
  const rest = [advice].filter(Boolean);
  const room = LONGEST_MESSAGE - rest.join("").length - 1;
  return { allowEvent: false, errorMessage: [sentence.slice(0, room)].concat(rest).join(" ") };
}

/** No commandId here: with one, some clients show words of their own in place of the sentence. */
function withSendAnyway(sentence) {
  if (!supports("Mailbox", "1.14")) return refuse(sentence, "To send it as it is, press Send again.");
  return Object.assign(refuse(sentence), { sendModeOverride: "promptUser" });
}

function forApproval(answer) {
  if (!supports("Mailbox", "1.14")) return refuse(answer.sentence, "To ask for approval, open Guard on the ribbon.");
  const button = { commandId: settings.paneButton, cancelLabel: "Ask for approval" };
  return Object.assign(refuse(answer.sentence), button, { contextData: JSON.stringify({ check: answer.check_id }) });
}

/** `told`: this very draft has already been refused with this very sentence. */
function choose(answer, told) {
  if (answer.verdict === "silent") return ALLOW;
  if (answer.level === "stop") return forApproval(answer);
  if (answer.verdict === "warn") {
    // Before Mailbox 1.14 there is no Send Anyway, and a second Send stands in for it.
    if (told && !supports("Mailbox", "1.14")) return ALLOW;
    return withSendAnyway(answer.sentence);
  }
  const policy = answer.when_unchecked || settings.whenUnchecked;
  if (policy === "hold") return refuse(answer.sentence, "Your firm holds mail until it can be checked.");
  if (policy === "pass" || told) return ALLOW;
  return withSendAnyway(answer.sentence);
}

function unanswered(error) {
  const why = (error && error.why) || "The guard had a fault";
  return { verdict: "unchecked", sentence: `${why}, so this message was not checked.` };
}

/** Outlook never says whether the message left. The server learns it by finding one of these marks in Sent Items. */
function mark(deadline, value, draft) {
  const item = Office.context.mailbox.item;
  const header = office(deadline, (done) => item.internetHeaders.setAsync({ [settings.header]: value }, done));
  const property = office(deadline, (done) => item.loadCustomPropertiesAsync(done)).then((properties) => {
    properties.set(settings.checkProperty, value);
    properties.set(settings.draftProperty, draft);
    return office(deadline, (done) => properties.saveAsync(done));
  });
  return Promise.all([header.catch(ignore), property.catch(ignore)]);
}

/** What is remembered, with an id for the draft that lasts even if it is closed and opened again. */
function recallDraft(deadline) {
  const item = Office.context.mailbox.item;
  const saved = office(deadline, (done) => item.loadCustomPropertiesAsync(done))
    .then((properties) => properties.get(settings.draftProperty))
    .catch(ignore);
  return Promise.all([recall(deadline), saved]).then((both) => {
    const fresh = Date.now().toString(36) + Math.random().toString(36).slice(2);
    return Object.assign(both[0], { draft: both[0].draft || both[1] || fresh });
  });
}

/** Lets the pane find this check for as long as the draft is unchanged. */
function rememberCheck(deadline, memory, sum, answer) {
  const last = { id: answer.check_id, sum, stop: answer.level === "stop" && answer.sentence };
  return Promise.all([remember(deadline, "draft", memory.draft), remember(deadline, "check", JSON.stringify(last))]);
}

function lastCheck(memory, sum) {
  const last = JSON.parse(memory.check || "null");
  return last && last.sum === sum && last;
}

function onMessageSend(event) {
  const start = Date.now();
  const times = { read: start + READ_MS, answer: start + ANSWER_MS };
  let fallback = choose(unanswered({ why: "The guard did not answer in time" }), false);
  let completed = false;
  let memory = {};
  let sum = "";
  const watchdog = setTimeout(() => complete(fallback), WATCHDOG_MS);

  function complete(options) {
    if (completed) return;
    completed = true;
    clearTimeout(watchdog);
    event.completed(options);
  }

  function noteSum(draft) {
    sum = draft.sum;
    return draft;
  }

  function conclude(answer) {
    const deadline = Date.now() + MARK_MS;
    const said = checksum(`${sum} ${answer.sentence}`);
    const last = !answer.check_id && lastCheck(memory, sum);
    fallback = choose(answer, memory.said === said);
    // A stop does not turn into Send Anyway because the server is down on the second try.
    if (last && last.stop) fallback = refuse(last.stop, "The guard could not be asked whether it has been approved.");
    const writes = [mark(deadline, answer.check_id || settings.unanswered, memory.draft)];
    if (!fallback.allowEvent) writes.push(remember(deadline, "said", said));
    if (answer.check_id) writes.push(rememberCheck(deadline, memory, sum, answer));
    return Promise.all(writes);
  }

  function judge() {
    const token = signIn(times.answer, false);
    token.catch(ignore);
    return recallDraft(start + MARK_MS)
      .then((recalled) => postDraft(times, token, "check", (memory = recalled), noteSum))
      .then((posted) => {
        if (posted.answer.verdict !== "silent" && !posted.answer.sentence) throw {};
        return posted.answer;
      });
  }

  Promise.resolve()
    .then(judge)
    .catch(unanswered)
    .then(conclude)
    .catch(ignore)
    .then(() => complete(fallback));
}

/** Hands the server the attachments and recipients as they are added, so that Send finds the work done. */
function onDraftChanged(event) {
  const deadline = Date.now() + PREPARE_MS;
  const times = { read: deadline - PREPARE_MS / 2, answer: deadline };
  function keep(posted) {
    const kept = posted.draft.files.map((file, index) => {
      const id = posted.answer.attachments[index];
      const attachment = { name: file.attachment.name, inline: file.attachment.inline, id };
      return id && remember(deadline, file.key, JSON.stringify({ sum: file.sum, attachment }));
    });
    return Promise.all(kept);
  }
  function forgetChanged(memory) {
    // Ids are list positions on the desktop, so a new file can take the key of one that was removed.
    const key = event.attachmentDetails && attachmentKey(event.attachmentDetails);
    if (!key || !memory[key]) return memory;
    delete memory[key];
    return remember(deadline, key, "").then(() => memory);
  }
  Promise.resolve()
    .then(() => recall(times.read))
    .then(forgetChanged)
    .then((memory) => postDraft(times, signIn(deadline, false), "prepare", memory))
    .then(keep)
    .catch(ignore) // Send does all of this again if it has to
    .then(() => event.completed());
}

// At the top level: classic Outlook never runs Office.onReady's callback. The other clients want it called.
if (Office.onReady) Office.onReady(ignore);
if (Office.actions) {
  Office.actions.associate("onMessageSend", onMessageSend);
  Office.actions.associate("onDraftChanged", onDraftChanged);
}

// For the task pane.
return { office, recallDraft, remember, readAttachment, signIn, callServer, postDraft };
