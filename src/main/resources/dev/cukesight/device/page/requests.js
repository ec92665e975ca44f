// Which requests of a page are under way, for a driver that cannot tell.

const unanswered = new Set();
const forgotten = new WeakSet();

function awaitRequest() {
  const request = {};
  unanswered.add(request);
  return () => unanswered.delete(request);
}

function watchRequests() {
  const bodies = ["json", "text", "blob", "arrayBuffer"].map((name) => [Response.prototype, name]);
  for (const [owner, name] of [[window, "fetch"], ...bodies]) {
    owner[name] = new Proxy(owner[name], { apply: (original, self, args) => Reflect.apply(original, self, args).finally(awaitRequest()) });
  }
  XMLHttpRequest.prototype.send = new Proxy(XMLHttpRequest.prototype.send, {
    apply(original, request, args) {
      Reflect.apply(original, request, args);
      if (request.readyState !== XMLHttpRequest.DONE) request.addEventListener("loadend", awaitRequest(), { once: true });
    },
  });
  // Apps load their next screen's code on demand.
  const fetched = "script[src]:not([nomodule]):is(:not([type]), [type=module], [type$=javascript]), link[rel=stylesheet][href]:not([disabled])";
  new MutationObserver((changes) => {
    if (document.readyState !== "complete") return;
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (!node.matches?.(fetched) || node.sheet || !node.isConnected) continue;
      const answered = awaitRequest();
      for (const type of ["load", "error"]) node.addEventListener(type, answered, { once: true });
    }
  }).observe(realNode(document), { childList: true, subtree: true });
}

// A driver is not told when a worker's script has arrived, so it must not wait for one.
const workers = new Set();

for (const name of ["Worker", "SharedWorker"].filter((each) => window[each])) {
  window[name] = new Proxy(window[name], {
    construct(original, args, self) {
      const worker = Reflect.construct(original, args, self);
      workers.add(new URL(args[0], document.baseURI).href.split("#")[0].slice(0, 2000));
      return worker;
    },
  });
}

const stillLoading = () => [
  ...(document.readyState === "complete" ? [] : [document]),
  ...[...document.images].filter((image) => !image.complete && image.loading !== "lazy"),
  ...[...document.fonts].filter((font) => font.status === "loading"),
];

const isAwaiting = () => unanswered.size > 0 || stillLoading().some((each) => !forgotten.has(each));

// For the start of an action: what is still under way by then, such as a long poll, is not its doing.
function forgetRequests() {
  unanswered.clear();
  stillLoading().forEach((each) => forgotten.add(each));
}
