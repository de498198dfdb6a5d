// Everything on the page that scrolls, is cut off, overlaps or is too small to tap.
// With `scrolls`, panels may scroll. Mark what lies over something on purpose with data-layered.
(scrolls) => {
  const faults = [];
  const page = document.querySelector(".page");
  const name = (e) =>
    `<${e.tagName.toLowerCase()} ${e.id || e.getAttribute("class") || ""}> ${e.textContent.trim().slice(0, 24)}`;
  const seen = (e) =>
    e.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !e.closest(".unseen, .shout, .notice, [data-from]") &&
    e.getBoundingClientRect().width > 1;
  const outside = (a, b, slack = 1.5) =>
    a.left < b.left - slack ||
    a.right > b.right + slack ||
    a.top < b.top - slack ||
    a.bottom > b.bottom + slack;
  const root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth)
    faults.push("the page scrolls");

  const scroller = (e) =>
    e && (/auto|scroll/.test(getComputedStyle(e).overflowY) ? e : scroller(e.parentElement));
  const inks = [];
  for (const e of [...page.querySelectorAll("*")].filter(seen)) {
    const box = e.getBoundingClientRect();
    const style = getComputedStyle(e);
    const spills = e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth + 2;
    const cuts = style.overflowY !== "visible" && !e.matches("input, select, svg, progress");
    if (spills && cuts && !e.hasAttribute("data-layered") && !(scrolls && scroller(e) === e))
      faults.push(`${name(e)} scrolls or cuts off its contents`);
    const control = e.matches("button, a, input, select");
    if (control && Math.min(box.width, box.height) < 43.5)
      faults.push(`${name(e)} is ${box.width | 0} by ${box.height | 0}`);
    if (control || e.matches(".die, .chip")) inks.push([e, box]);
    for (const node of e.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim() || e.closest("select")) continue;
      const range = document.createRange();
      range.selectNode(node);
      for (const line of range.getClientRects()) {
        // A line's box is taller than its letters.
        const trim = line.height * 0.24;
        const ink = new DOMRect(line.x, line.y + trim, line.width, line.height - 2 * trim);
        inks.push([e, ink]);
        const holder = e.closest("td, th, button, a, li, .chip, .paper, .panel");
        if (holder && !e.closest("[data-layered]") && outside(ink, holder.getBoundingClientRect()))
          faults.push(`${name(e)} runs out of its box`);
      }
    }
  }
  for (const [index, [e, box]] of inks.entries()) {
    const frame = scrolls && scroller(e) ? null : (e.closest(".board, .hand") ?? page);
    if (frame && outside(box, frame.getBoundingClientRect(), 4))
      faults.push(`${name(e)} is out of its panel`);
    for (const [other, its] of inks.slice(index + 1)) {
      if (
        e.contains(other) ||
        other.contains(e) ||
        [e, other].some((x) => x.closest("[data-layered]"))
      )
        continue;
      if (scrolls && scroller(e) !== scroller(other)) continue;
      // A die that lies askew has a box larger than itself.
      const slack = e.matches(".die") && other.matches(".die") ? box.width * 0.2 : 2;
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (across > slack && down > slack) faults.push(`${name(e)} overlaps ${name(other)}`);
    }
  }
  return [...new Set(faults)];
};
