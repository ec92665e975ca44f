// A picture opens large, with its outlines. It takes an entry in the history, so that Back closes it.
function enlarge(picture) {
  const zoom = byId("zoom");
  const large = Object.assign(document.createElement("span"), { className: picture.className });
  large.append(...picture.cloneNode(true).children);
  zoom.lastElementChild.replaceChildren(large);
  zoom.showModal();
  large.querySelector("rect")?.scrollIntoView({ block: "center", inline: "center" });
  history.pushState("zoom", "");
}

document.addEventListener("click", event => {
  const picture = event.target.closest("a.picture");
  if (byId("zoom").open) {
    byId("zoom").close();
  } else if (picture && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    enlarge(picture);
  }
});

document.addEventListener("DOMContentLoaded", () => {
  byId("zoom").addEventListener("close", () => history.state === "zoom" && history.back());
  addEventListener("popstate", () => byId("zoom").close());
});
