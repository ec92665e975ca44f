// Reads nodes as the browser defines them, whatever the page has put over their properties.

// A form's fields shadow its properties by their names, and so do a document's forms and images.
// These scripts therefore hold a form or a document through a proxy that reads the prototype.
const proxies = new WeakMap();
const proxied = new WeakMap();

const realNode = (node) => proxied.get(node) ?? node;

function unshadowed(node) {
  if (!(node instanceof HTMLFormElement || node instanceof Document) || proxied.has(node)) return node;
  if (!proxies.has(node)) {
    const proxy = new Proxy(Object.create(Object.getPrototypeOf(node)), {
      get(prototype, key) {
        const value = Reflect.get(prototype, key, node);
        return typeof value === "function" ? value.bind(node) : value;
      },
    });
    proxies.set(node, proxy);
    proxied.set(proxy, node);
  }
  return proxies.get(node);
}

// A frame keeps its window, and so these scripts, when its first blank document is replaced.
let document;
const followTheDocument = () => (document = unshadowed(window.frameElement?.contentDocument ?? window.document));
followTheDocument();

const getComputedStyle = (element, pseudo) => window.getComputedStyle(realNode(element), pseudo);
