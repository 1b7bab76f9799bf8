// A debug server that reads boards from the disk adds this to its page, which then reloads after an edit or a restart.

const POLL_MS = 500;
const EDITS = new URL('../boards/edits', import.meta.url);

/** Gives nothing while the server is being rebuilt. */
const readEdits = () =>
  fetch(EDITS, { cache: 'no-store' })
    .then((reply) => (reply.ok ? reply.text() : undefined))
    .catch(() => undefined);

let first = await readEdits();
let latest = first;
while (latest === first) {
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  if (!document.hidden) latest = (await readEdits()) ?? latest;
  first ??= latest;
}
location.reload();
