// A stand-in for Outlook: the part of Office.js that the add-in uses, with the limits that Microsoft documents.
// It needs no DOM, so the tests also run it beside the script in a bare JavaScript context.

"use strict";

class StandInOutlook {
  /** options: token, from, platform ("OfficeOnline", "PC" or "Mac"), mailbox (the highest requirement set). */
  constructor(options) {
    this.options = { platform: "OfficeOnline", mailbox: "1.14", ...options };
    this.handlers = {};
    this.completions = []; // every call of event.completed on a send
    this.calls = [];
    this.inFlight = 0;
    /** By call ("body.getAsync"): a function given the usual answer and the arguments. It returns or throws. */
    this.faults = {};
    this.newMessage();
    this.Office = this.#office();
    this.OfficeRuntime = { auth: { getAccessToken: () => this.#answer("getAccessToken", () => this.options.token) } };
  }

  newMessage(fields) {
    this.message = { to: [], cc: [], bcc: [], subject: "", body: "", attachments: [], ...fields };
    this.headers = {};
    this.properties = {};
    this.session = {};
    this.context = null;
    this.attached = 0;
  }

  /** file: name and content (base64); or any of attachmentType, format and isInline besides. */
  attach(file) {
    const size = Math.floor(((file.content || "").length * 3) / 4);
    const attachment = { id: `a${++this.attached}`, attachmentType: "file", isInline: false, size, ...file };
    this.message.attachments.push(attachment);
    return this.changed({ attachmentDetails: this.#listed(attachment), attachmentStatus: "added" });
  }

  detach(attachment) {
    const attachmentDetails = this.#listed(attachment);
    this.message.attachments = this.message.attachments.filter((each) => each !== attachment);
    return this.changed({ attachmentDetails, attachmentStatus: "removed" });
  }

  changed(details) {
    return new Promise((completed) => this.handlers.onDraftChanged({ ...details, completed }));
  }

  /** Resolves to what the sender would see: {sent: true}, or the dialog's {text, sendAnyway, action}. */
  pressSend() {
    return new Promise((resolve) => {
      const completed = (options) => {
        this.completions.push(options);
        const recent = this.#supports("Mailbox", "1.14");
        if (options.allowEvent) return resolve({ sent: true });
        this.context = options.contextData || null;
        resolve({
          sent: false,
          text: options.errorMessage.slice(0, 500),
          sendAnyway: recent && options.sendModeOverride === "promptUser",
          action: recent && options.commandId ? (options.cancelLabel || "Take Action").slice(0, 20) : null,
        });
      };
      this.handlers.onMessageSend({ completed });
    });
  }

  /** The message as it would lie in Sent Items. */
  sentCopy() {
    const { to, cc, bcc, subject, body, attachments } = this.message;
    const addresses = (line) => line.map((each) => each.emailAddress ?? each);
    const files = attachments.filter((each) => each.attachmentType === "file");
    return {
      message: {
        ...{ to: addresses(to), cc: addresses(cc), bcc: addresses(bcc), subject, body, html: true },
        attachments: files.map(({ name, content }) => ({ name, content })),
      },
      headers: this.headers,
      properties: this.properties,
    };
  }

  #supports(set, version) {
    if (set !== "Mailbox") return Boolean(this.options.nestedAuth);
    return Number(version.split(".")[1]) <= Number(this.options.mailbox.split(".")[1]);
  }

  #listed(attachment) {
    const { id, name, size, attachmentType, isInline } = attachment;
    const position = String(this.message.attachments.indexOf(attachment));
    return { id: this.options.platform === "OfficeOnline" ? id : position, name, size, attachmentType, isInline };
  }

  async #answer(name, usual, ...args) {
    this.calls.push(name);
    await new Promise((resolve) => setTimeout(resolve, 1));
    return this.faults[name] ? this.faults[name](() => usual(...args), ...args) : usual(...args);
  }

  /** An Office call, whose last argument is the callback. */
  #call(name, usual) {
    return (...args) => {
      const done = args.pop();
      const limited = this.options.platform === "OfficeOnline" && /^(to|cc|bcc|subject)\./.test(name);
      if (limited && this.inFlight >= 3) return done({ status: "failed", error: { code: 9020, name: "TooManyCalls" } });
      this.inFlight += limited;
      this.#answer(name, usual, ...args)
        .then((value) => ({ status: "succeeded", value }), (error) => ({ status: "failed", error }))
        .then((result) => {
          this.inFlight -= limited;
          done(result);
        });
    };
  }

  #office() {
    const call = (name, usual) => this.#call(name, usual);
    const person = (each) => (typeof each === "string" ? { emailAddress: each, displayName: each } : each);
    const line = (name) => ({ getAsync: call(`${name}.getAsync`, () => this.message[name].map(person)) });
    const outlook = this;
    const shared = {
      body: { getAsync: call("body.getAsync", () => this.message.body) },
      getAttachmentContentAsync: call("getAttachmentContentAsync", (id) => {
        const { format, content } = this.message.attachments.find((each) => this.#listed(each).id === id);
        return { format: format || "base64", content };
      }),
    };
    const listing = () => this.message.attachments.map((each) => this.#listed(each));
    const composing = {
      ...shared,
      ...{ to: line("to"), cc: line("cc"), bcc: line("bcc") },
      from: { getAsync: call("from.getAsync", () => person(this.options.from)) },
      subject: { getAsync: call("subject.getAsync", () => this.message.subject) },
      getAttachmentsAsync: call("getAttachmentsAsync", listing),
      getInitializationContextAsync: call("getInitializationContextAsync", () => this.context),
      addHandlerAsync: (_, handler) => (this.onContext = handler),
      internetHeaders: { setAsync: call("internetHeaders.setAsync", (set) => void Object.assign(this.headers, set)) },
      sessionData: {
        getAllAsync: call("sessionData.getAllAsync", () => ({ ...this.session })),
        setAsync: call("sessionData.setAsync", (name, value) => {
          if (JSON.stringify(this.session).length + value.length > 50000) throw { code: 9000, name: "TooLarge" };
          this.session[name] = value;
        }),
      },
      loadCustomPropertiesAsync: call("loadCustomPropertiesAsync", () => {
        const loaded = { ...this.properties };
        const saveAsync = call("customProperties.saveAsync", () => void (this.properties = loaded));
        return { get: (name) => loaded[name], set: (name, value) => (loaded[name] = value), saveAsync };
      }),
      get conversationId() {
        return outlook.message.conversationId || null;
      },
    };
    // A message that was received has plain properties where a draft has calls.
    const reading = ({ from, to, cc, subject, date }) => ({
      ...shared,
      ...{ from: person(from), to: to.map(person), cc: cc.map(person), subject, attachments: listing() },
      dateTimeCreated: new Date(date || Date.now()),
    });
    return {
      onReady: (callback) => setTimeout(callback, 0),
      actions: { associate: (name, handler) => (this.handlers[name] ??= handler) },
      context: {
        platform: this.options.platform,
        requirements: { isSetSupported: (set, version) => this.#supports(set, version) },
        mailbox: {
          get item() {
            return outlook.message.received ? reading(outlook.message) : composing;
          },
        },
      },
    };
  }
}
