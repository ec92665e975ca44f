// Which requests of a page are under way, and which of them the last action is waiting for.

const MOST_ADDRESSES = 200;
const unanswered = new Set();
const reported = new WeakSet();
const forgotten = new WeakSet();
// Whether the last request to each path failed.
const failedByPath = new Map();
// A driver that sees every request must not wait for these: polls, beacons and workers' scripts.
const unawaited = new Set();

function keepLatest(collection) {
  if (collection.size > MOST_ADDRESSES) collection.delete(collection.keys().next().value);
}

const addressFor = (given) => (URL.canParse?.(given, document.baseURI) === false ? "" : new URL(given, document.baseURI).href.split("#")[0].slice(0, 2000));

function leaveUnawaited(address) {
  unawaited.delete(address);
  keepLatest(unawaited.add(address));
}

// A request with no known cause may be the action's deferred work, so it is awaited unless the page has sent it before.
function beginRequest(address, isABeacon) {
  const { action, at, timer } = currentCause();
  const path = withoutQuery(address);
  const sentBefore = failedByPath.get(path) === false;
  const isRoutine = sentBefore && (!action || (!ownsItsPolls(action) && (timer?.ticks > 1 || (!!timer && latestCause.path === path && at === latestCause.at))));
  const request = { path, action: isABeacon || isRoutine ? null : action, awaited: !isABeacon && !isRoutine };
  if (timer) request.action?.polls.set(String(timer.callback), timer.delay);
  if (request.awaited) unanswered.add(request);
  else leaveUnawaited(address);
  return request;
}

function endRequest(request, failed) {
  const stillAwaited = unanswered.delete(request);
  keepLatest(failedByPath.set(request.path, failed));
  runAsAnswerTo(stillAwaited ? request.action : null, failed);
  if (!request.awaited) runAsTick(Infinity);
  if (!stillAwaited || !request.action) return;
  latestCause.path = request.path;
  noteResponse();
}

const requestOfResponse = new WeakMap();
window.fetch = new Proxy(window.fetch, {
  apply(original, self, args) {
    const answer = Reflect.apply(original, self, args);
    const [resource, options] = args;
    const isABeacon = (options?.mode ?? resource?.mode) === "no-cors" || !!(options?.keepalive ?? resource?.keepalive);
    const request = beginRequest(addressFor(resource?.url ?? resource), isABeacon);
    return answer.then(
      (response) => {
        requestOfResponse.set(response, { ...request, awaited: unanswered.has(request) });
        endRequest(request, !response.ok);
        return response;
      },
      (error) => {
        endRequest(request, true);
        throw error;
      },
    );
  },
});

for (const name of ["json", "text", "blob", "arrayBuffer"]) {
  Response.prototype[name] = new Proxy(Response.prototype[name], {
    apply(original, response, args) {
      const body = Reflect.apply(original, response, args);
      const request = requestOfResponse.get(response);
      if (request?.awaited) unanswered.add(request);
      return request ? body.finally(() => endRequest(request, !response.ok)) : body;
    },
  });
}

const openedAddresses = new WeakMap();
afterEachCall(XMLHttpRequest.prototype, "open", ([, address], xhr) => openedAddresses.set(xhr, address));
afterEachCall(XMLHttpRequest.prototype, "send", (args, xhr) => {
  if (xhr.readyState === XMLHttpRequest.DONE) return;
  const request = beginRequest(addressFor(openedAddresses.get(xhr)), false);
  const end = (event) => {
    if (xhr.readyState !== XMLHttpRequest.DONE && event.type !== "loadend") return;
    for (const type of ["readystatechange", "loadend"]) xhr.removeEventListener(type, end, true);
    endRequest(request, xhr.status === 0 || xhr.status >= 400);
  };
  // Capturing listeners run before the app's own.
  for (const type of ["readystatechange", "loadend"]) xhr.addEventListener(type, end, true);
});

// The action that has sent a message over a socket or to a worker, until any message comes back.
let messageSentFor = null;
const awaitsAReply = () => messageSentFor === lastAction;
for (const [owner, name] of [[WebSocket.prototype, "send"], [Worker.prototype, "postMessage"]]) {
  afterEachCall(owner, name, (args, channel) => {
    const { action } = currentCause();
    if (!action || !ownsItsPolls(action)) return;
    messageSentFor = action;
    channel.addEventListener("message", () => (messageSentFor = null), { once: true });
  });
}

// A driver is not told when a worker's script has arrived.
const workers = new Set();
for (const name of ["Worker", "SharedWorker"].filter((each) => window[each])) {
  window[name] = new Proxy(window[name], {
    construct(original, args, self) {
      const worker = Reflect.construct(original, args, self);
      workers.add(addressFor(args[0]));
      return worker;
    },
  });
}

// Apps load their next screen's code on demand. Only a driver that sees no requests needs to be told.
const loadingCode = new Set();
function watchCodeLoading() {
  const fetched = "script[src]:not([nomodule]):is(:not([type]), [type=module], [type$=javascript]), link[rel=stylesheet][href]:not([disabled])";
  new MutationObserver((changes) => {
    if (document.readyState !== "complete") return;
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (!node.matches?.(fetched) || node.sheet || !node.isConnected) continue;
      loadingCode.add(node);
      for (const type of ["load", "error"]) node.addEventListener(type, () => loadingCode.delete(node), { once: true });
    }
  }).observe(realNode(document), { childList: true, subtree: true });
}

const stillLoading = () => [
  ...loadingCode,
  ...(document.readyState === "complete" ? [] : [document]),
  ...[...document.images].filter((image) => !image.complete && image.loading !== "lazy"),
  ...[...document.fonts].filter((font) => font.status === "loading"),
];

function isAwaiting() {
  unanswered.forEach((request) => reported.add(request));
  return unanswered.size > 0 || isRetrying() || (unaided && stillLoading().some((each) => !forgotten.has(each)));
}

// Called as an action starts. A request that is still under way by then, such as a long poll, is no answer to that action.
// One that began after the last read has not been waited for at all, and so stays.
function forgetRequests() {
  for (const request of [...unanswered].filter((each) => reported.has(each))) {
    failedByPath.set(request.path, false);
    unanswered.delete(request);
  }
  lastAction = newAction(true);
  inputAt = -Infinity;
  stillLoading().forEach((each) => forgotten.add(each));
}
