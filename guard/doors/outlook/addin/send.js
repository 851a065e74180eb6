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
function withSendAnyway(sentence, advice) {
  if (supports("Mailbox", "1.14")) return Object.assign(refuse(sentence, advice), { sendModeOverride: "promptUser" });
  return refuse(sentence, [advice, "To send it as it is, press Send again."].filter(Boolean).join(" "));
}

function forApproval(answer) {
  if (!supports("Mailbox", "1.14")) return refuse(answer.sentence, "To ask for approval, open Guard on the ribbon.");
  const button = { commandId: settings.paneButton, cancelLabel: "Ask for approval" };
  return Object.assign(refuse(answer.sentence), button, { contextData: JSON.stringify({ check: answer.check_id }) });
}

/** The dialog has no box to type in, and room for one place. */
function whereToAnswer(answer) {
  if (!answer.check_id) return "";
  if (answer.further === 1) return "There is 1 more place. To see it or give a reason, open Guard on the ribbon.";
  if (answer.further) return `There are ${answer.further} more places. To see them or give a reason, open Guard on the ribbon.`;
  return "To give a reason, open Guard on the ribbon.";
}

/** The server says. This is for when it did not answer, or is older than this script. */
function needsOf(answer) {
  if (answer.needs) return answer.needs;
  if (answer.verdict === "silent") return "nothing";
  if (answer.level === "stop") return "approval";
  if (answer.verdict === "warn") return "sender";
  return { pass: "nothing", tell: "sender", hold: "full_check" }[answer.when_unchecked || settings.whenUnchecked];
}

/** `told`: this very draft has already been refused with this very sentence. */
function choose(answer, told) {
  const needs = needsOf(answer);
  if (needs === "nothing") return ALLOW;
  if (needs === "approval") return forApproval(answer);
  if (needs !== "sender") return refuse(answer.sentence, "Your firm holds mail until it can be checked.");
  // Before Mailbox 1.14 there is no Send Anyway, and a second Send stands in for it.
  if (told && (answer.verdict === "unchecked" || !supports("Mailbox", "1.14"))) return ALLOW;
  return withSendAnyway(answer.sentence, whereToAnswer(answer));
}

/** Only the server lifts a stop, so no edit and no other matter does while it cannot be asked. */
function stillStopped(memory) {
  const sentence = lastCheck(memory).stop || (memory.stopped && "The guard stopped this message when it last checked it.");
  return sentence && refuse(sentence, "The guard could not be asked whether it can go now.");
}

function unanswered(error) {
  const why = (error && error.why) || "The guard had a fault";
  return { verdict: "unchecked", sentence: `${why}, so this message was not checked.` };
}

/** Outlook never says whether the message left. The server learns it by finding one of these marks in Sent Items. */
function mark(deadline, value, draft, stopped) {
  const item = Office.context.mailbox.item;
  const header = office(deadline, (done) => item.internetHeaders.setAsync({ [settings.header]: value }, done));
  const property = office(deadline, (done) => item.loadCustomPropertiesAsync(done)).then((properties) => {
    properties.set(settings.checkProperty, value);
    properties.set(settings.draftProperty, draft);
    properties.set(settings.stoppedProperty, Boolean(stopped));
    return office(deadline, (done) => properties.saveAsync(done));
  });
  return Promise.all([header.catch(ignore), property.catch(ignore)]);
}

/** What is remembered, with an id for the draft, and any stop, that last even if it is closed and opened again. */
function recallDraft(deadline) {
  const item = Office.context.mailbox.item;
  const saved = office(deadline, (done) => item.loadCustomPropertiesAsync(done))
    .then((properties) => ({ draft: properties.get(settings.draftProperty), stopped: properties.get(settings.stoppedProperty) }))
    .catch(() => ({}));
  return Promise.all([recall(deadline), saved]).then((both) => {
    const fresh = Date.now().toString(36) + Math.random().toString(36).slice(2);
    return Object.assign(both[0], { draft: both[0].draft || both[1].draft || fresh, stopped: !both[0].check && both[1].stopped });
  });
}

/** Lets the pane find this check, and tell whether the draft has changed since. */
function rememberCheck(deadline, memory, sum, answer) {
  const last = { id: answer.check_id, sum, stop: answer.level === "stop" && answer.sentence };
  return Promise.all([remember(deadline, "draft", memory.draft), remember(deadline, "check", JSON.stringify(last))]);
}

function lastCheck(memory) {
  return JSON.parse(memory.check || "{}");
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
    const stop = !answer.check_id && stillStopped(memory);
    // What the sender was told of this very draft at an earlier press still stands.
    const earlier = lastCheck(memory).sum === sum && lastCheck(memory).id;
    fallback = stop || choose(answer, memory.said === said);
    const id = answer.check_id || earlier || settings.unanswered;
    const writes = [mark(deadline, id, memory.draft, stop || answer.level === "stop")];
    if (!fallback.allowEvent) writes.push(remember(deadline, "said", said));
    if (answer.check_id) writes.push(rememberCheck(deadline, memory, sum, answer));
    return Promise.all(writes);
  }

  function judge() {
    const token = signIn(times.answer, false);
    token.catch(ignore);
    return recallDraft(start + READ_MS / 2)
      .then((recalled) => {
        memory = recalled;
        fallback = stillStopped(memory) || fallback;
        return postDraft(times, token, "check", memory, noteSum);
      })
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
return { office, recallDraft, lastCheck, remember, readAttachment, signIn, callServer, postDraft };
