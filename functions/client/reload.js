// The server sends this in place of a script that it does not have, which a page from the other side of a deploy asks for.
// Scripts of two versions cannot run together, so the page starts again. The pause spares a server in mid-deploy.
setTimeout(() => location.reload(), 1000);

// Whatever imported this waits for the reload, and shows no error.
await new Promise(() => {});
