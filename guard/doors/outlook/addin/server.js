// Signs in without a prompt and calls the guard's server. A failure rejects with {why}, a clause for the sender.

const NESTED_SIGN_IN_MS = 1000;
const OVERLAPPING_CALL = 13008;

function nestedToken(deadline) {
  if (typeof msal === "undefined" || !supports("NestedAppAuth", "1.1")) return Promise.reject({});
  const auth = { clientId: settings.clientId, authority: settings.authority };
  return before(Math.min(deadline, Date.now() + NESTED_SIGN_IN_MS), () =>
    msal
      .createNestablePublicClientApplication({ auth })
      .then((client) => client.acquireTokenSilent({ scopes: [settings.scope] }))
      .then((result) => result.accessToken)
  );
}

function officeToken(deadline, options) {
  let auth = Office.auth;
  if (typeof OfficeRuntime !== "undefined" && OfficeRuntime.auth) auth = OfficeRuntime.auth;
  return before(deadline, () => auth.getAccessToken(options)).catch((error) => {
    if (!error || error.code !== OVERLAPPING_CALL) throw error;
    return pause(150).then(() => officeToken(deadline, options));
  });
}

/** Nested authentication can claim to be supported and still fail, so any failure falls back to Office's own. */
function signIn(deadline, mayPrompt) {
  return nestedToken(deadline)
    .catch(() => officeToken(deadline, { allowSignInPrompt: Boolean(mayPrompt) }))
    .catch(() => Promise.reject({ why: "Outlook could not sign you in to the guard" }));
}

function refusal(status, answer) {
  let why = "The guard had a fault";
  if (status === 401 || status === 403) why = "The guard did not accept your sign-in";
  if (status === 400 || status === 404) why = "The guard could not use this draft, or the matter chosen for it";
  if (status === 413) why = "The attachments are too large";
  if (status === 429 || status === 503) why = "The guard is too busy";
  return { why, status, detail: answer && answer.detail };
}

function callServer(deadline, token, method, path, body) {
  const options = { method, headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" } };
  if (body) options.body = JSON.stringify(body);
  function read(response) {
    const parsed = response.json().catch(ignore);
    return parsed.then((answer) => {
      // A proxy's sign-in page also answers 200.
      if (response.status >= 300 || !answer) throw refusal(response.status, answer);
      return answer;
    });
  }
  return before(deadline, () => fetch(`${settings.server}/api/v1/${path}`, options).then(read)).catch((error) => {
    if (error && error.why) throw error;
    if (error && error.late) throw { why: "The guard did not answer in time" };
    throw { why: "The guard could not be reached" };
  });
}

/** Reads the draft and posts it. Resolves to {draft, answer}. `times` has the deadlines `read` and `answer`. */
function postDraft(times, token, path, memory, onRead) {
  function post(remembered, readBy) {
    return Promise.all([readDraft(readBy, remembered).then(onRead || ((draft) => draft)), token]).then((both) => {
      const draft = both[0];
      // The server stops judging a little early, so that its answer still arrives.
      draft.message.seconds = Math.max(0.1, (times.answer - Date.now() - 400) / 1000);
      if (memory.draft) draft.message.draft = memory.draft;
      return callServer(times.answer, both[1], "POST", path, draft.message).then((answer) => ({ draft, answer }));
    });
  }
  token.catch(ignore);
  return post(memory, times.read).catch((error) => {
    if (error.status !== 409) throw error;
    // The server was restarted, or another of its processes answered, and it lacks the uploads: send them again.
    return post({ matter: memory.matter }, (Date.now() + times.answer) / 2);
  });
}
