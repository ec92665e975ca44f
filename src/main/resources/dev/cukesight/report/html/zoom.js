// A picture opens large, with its outlines.
document.addEventListener("click", event => {
  const zoom = byId("zoom");
  const picture = event.target.closest("a.picture");
  if (zoom.open) {
    zoom.close();
  } else if (picture && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    const large = Object.assign(document.createElement("span"), { className: "picture" });
    large.append(...picture.cloneNode(true).children);
    zoom.lastElementChild.replaceChildren(large);
    zoom.showModal();
  }
});
