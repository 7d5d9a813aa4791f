// A worker imports this first. The bundler runs its modules inside a promise, and a rejection, unlike an error,
// never reaches the page.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
