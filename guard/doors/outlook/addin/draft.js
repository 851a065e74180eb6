// Reads the message being written. Whatever Outlook does not hand over is named as unread, never left out.

const LINES = { to: "To", cc: "Cc", bcc: "Bcc" };
const FULL_LINES = [500, 1000]; // the most recipients that one call returns, by client
const LARGEST_UPLOAD = 60 * 1000 * 1000; // characters in one request, under the server's limit
const NOT_READ = "could not be read from Outlook";

function isAddress(text) {
  return /^[^\s@/][^\s@]*@[^\s@]+$/.test(text || "");
}

function readRecipients(deadline, message, line) {
  const item = Office.context.mailbox.item;
  return patiently(deadline, (done) => item[line].getAsync(done))
    .then((people) => {
      // recipientType differs from client to client, so the server asks the directory what each address is.
      people.forEach((person) => {
        if (isAddress(person.emailAddress)) message[line].push(person.emailAddress);
        else message.unknown_recipients.push(person.displayName || "a recipient with no address");
      });
      if (FULL_LINES.includes(people.length)) message.unknown_recipients.push(`the rest of the ${LINES[line]} line`);
    })
    .catch(() => message.unknown_recipients.push(`the ${LINES[line]} line`));
}

/** The name under which the server's id for this attachment is remembered. */
function attachmentKey(listed) {
  // An attached message's size changes from one read to the next.
  if (listed.attachmentType === "item") return `file ${checksum(`${listed.id} ${listed.name}`)}`;
  return `file ${checksum(`${listed.id} ${listed.name} ${listed.size}`)}`;
}

function asAttachment(listed, read) {
  const attachment = { name: listed.name, inline: Boolean(listed.isInline) };
  const extension = { eml: ".eml", iCalendar: ".ics" }[read.format];
  if (!extension) return Object.assign(attachment, { content: read.content });
  if (!listed.name.toLowerCase().endsWith(extension)) attachment.name += extension;
  return Object.assign(attachment, { text: read.content });
}

/** Resolves to {attachment, key, sum}, or to {unread}. `earlier` is what was remembered when it was uploaded. */
function readAttachment(deadline, listed, earlier) {
  const item = Office.context.mailbox.item;
  const key = attachmentKey(listed);
  const known = earlier && { key, sum: earlier.sum, attachment: earlier.attachment };
  const unread = (why) => known || { unread: { name: listed.name, why } };
  if (listed.attachmentType === "cloud") return Promise.resolve(unread("is a link to a file in the cloud"));
  // On the desktop a file can be edited where it is attached, and reading it again is quick. On the web it is neither.
  const fixed = listed.attachmentType === "item" || Office.context.platform === "OfficeOnline";
  if (known && fixed) return Promise.resolve(known);
  return office(deadline, (done) => item.getAttachmentContentAsync(listed.id, done))
    .then((read) => {
      if (read.format === "url") return unread("is a link to a file in the cloud");
      if (!read.content && listed.size !== 0) return unread(NOT_READ); // as happens under Encrypt and Do Not Forward
      const sum = checksum(read.content || "");
      if (known && known.sum === sum) return known;
      return { key, sum, attachment: asAttachment(listed, { format: read.format, content: read.content || "" }) };
    })
    .catch(() => unread(NOT_READ));
}

function readAttachments(deadline, draft, memory) {
  const item = Office.context.mailbox.item;
  const read = (listed) => readAttachment(deadline, listed, JSON.parse(memory[attachmentKey(listed)] || "null"));
  let room = LARGEST_UPLOAD;
  function add(file) {
    if (file.unread) return draft.message.unread.push(file.unread);
    const size = (file.attachment.content || file.attachment.text || "").length;
    if (size > room) return draft.message.unread.push({ name: file.attachment.name, why: "is too large" });
    room -= size;
    draft.files.push(file);
    return draft.message.attachments.push(file.attachment);
  }
  return office(deadline, (done) => item.getAttachmentsAsync(done))
    .then((listed) => Promise.all(listed.map(read)))
    .then((files) => files.forEach(add))
    .catch(() => draft.message.unread.push({ name: "The list of attachments", why: NOT_READ }));
}

/** Resolves to {message, files, sum} by the deadline, and never rejects. `message` is what the server takes. */
function readDraft(deadline, memory) {
  const item = Office.context.mailbox.item;
  const message = { to: [], cc: [], bcc: [], unknown_recipients: [], unread: [], attachments: [], html: true };
  const draft = { message, files: [] };
  function part(field, name, call) {
    return patiently(deadline, call).then(
      (value) => (message[field] = value || ""),
      () => message.unread.push({ name, why: NOT_READ })
    );
  }
  const reads = Object.keys(LINES).map((line) => readRecipients(deadline, message, line));
  reads.push(
    part("subject", "The subject", (done) => item.subject.getAsync(done)),
    part("body", "The message", (done) => item.body.getAsync("html", done)),
    office(deadline, (done) => item.from.getAsync(done))
      .then((from) => isAddress(from.emailAddress) && (message.from = from.emailAddress))
      .catch(ignore),
    readAttachments(deadline, draft, memory)
  );
  return Promise.all(reads).then(() => {
    const everyone = [message.to, message.cc, message.bcc, message.unknown_recipients.sort()];
    // Outlook sends nothing to nobody: a personal contact list can be missing altogether.
    if (everyone.every((line) => !line.length)) message.unknown_recipients.push("a contact list");
    message.thread = [item.conversationId, item.inReplyTo].filter(Boolean);
    message.client = "outlook";
    if (memory.matter) message.matter = memory.matter;
    const sums = draft.files.map((file) => file.sum);
    const unread = message.unread.map((each) => each.name).sort();
    draft.sum = checksum(JSON.stringify([everyone, message.subject, message.body, sums, unread, message.matter]));
    return draft;
  });
}
